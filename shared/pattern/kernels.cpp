// Highway compiles this file once for each instruction set, by including it again.
#include "shared/pattern/kernels.hpp"

#include <bit>

#include "shared/core/trig.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "shared/pattern/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace wingmate::pattern::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, kBlockSize>;
using Integers = hn::RebindToSigned<Floats>;
using Naturals = hn::RebindToUnsigned<Floats>;
using FloatVector = hn::Vec<Floats>;

constexpr std::size_t kGroupBlocks = kGroupSize / kBlockSize;
static_assert(kBatchSize / kGroupSize < 64, "a batch's groups fit the bits of a word");

/// Makes a test of whole blocks, with a bit for each bullet, from one of a vector's lanes.
HWY_INLINE auto by_block(auto test) {
  return [test](std::size_t block) HWY_ATTR {
    unsigned bits = 0;
    for (std::size_t lane = 0; lane < kBlockSize; lane += hn::Lanes(Floats())) {
      std::array<std::uint8_t, 8> bytes;
      hn::StoreMaskBits(Floats(), test(block, lane), bytes.data());
      bits |= bytes[0] << lane;
    }
    return bits;
  };
}

/// Visits `first` plus the place of each bit that is set.
HWY_INLINE void for_each_bit(std::size_t first, std::uint64_t bits, auto visit) {
  for (; bits != 0; bits &= bits - 1) visit(first + std::countr_zero(bits));
}

/// Visits each number from `first` up to `end` that passes `test`. Which will cannot be predicted, so they
/// are noted in a register, 64 at a time, without a branch or a store.
HWY_INLINE void for_each_where(std::size_t first, std::size_t end, auto test, auto visit) {
  for (; first < end; first += 64) {
    std::uint64_t passed = 0;
    for (std::size_t i = std::min(first + 64, end); i > first; --i)
      passed = passed + passed + (test(i - 1) != 0 ? 1 : 0);
    for_each_bit(first, passed, visit);
  }
}

/// A sieve for `pick` that asks `test` about every group.
HWY_INLINE auto where(auto test) {
  return [test](std::size_t first, std::size_t end, auto visit)
             HWY_ATTR { for_each_where(first, end, test, visit); };
}

/// Picks the bullets that `test` gives a bit for. It is asked about a run of `Run` bullets at a time, and not
/// about any whole group of `Group` runs that `sieve` does not visit.
template <std::size_t Run, std::size_t Group = 1>
HWY_INLINE Picks pick(Batch batch, PickBuffer& buffer, auto sieve, auto test) {
  std::size_t count = 0;
  const auto pick_from = [&](std::size_t first, std::size_t runs) HWY_ATTR {
    // Runs share a word, since each word's loop is a branch that cannot be predicted.
    constexpr std::size_t kRunsInWord = 64 / Run;
    for (std::size_t done = 0; done < runs; done += kRunsInWord) {
      std::uint64_t bits = 0;
      for (std::size_t i = 0; i < std::min(runs - done, kRunsInWord); ++i)
        bits |= std::uint64_t{test(first + done + i)} << (i * Run);
      for_each_bit((first + done) * Run, bits, [&](std::size_t i) { buffer[count++] = i; });
    }
  };
  const std::size_t runs = (batch.end + Run - 1) / Run;
  sieve(batch.first / Run / Group, runs / Group,
        [&](std::size_t group) HWY_ATTR { pick_from(group * Group, Group); });
  pick_from(runs - runs % Group, runs % Group);
  while (count > 0 && buffer[count - 1] >= batch.end) --count;
  return {buffer.data(), count};
}

HWY_INLINE FloatVector all(float value) { return hn::Set(Floats(), value); }

HWY_INLINE FloatVector after(const Track& track, std::size_t lane, FloatVector ticks) {
  return hn::Add(hn::Load(Floats(), &track.at[lane]),
                 hn::Mul(hn::Load(Floats(), &track.velocity[lane]), ticks));
}

HWY_INLINE hn::Mask<Floats> off_field(FloatVector x, FloatVector y) {
  const auto beyond =
      hn::Or(hn::Gt(x, all(kFieldWidth + kFieldMargin)), hn::Gt(y, all(kFieldHeight + kFieldMargin)));
  return hn::Or(beyond, hn::Lt(hn::Min(x, y), all(-kFieldMargin)));
}

/// Of the lanes that hold bullet `i` and those after it, the ones from `first` up to `end`.
HWY_INLINE hn::Mask<Floats> lanes_between(std::size_t i, std::size_t first, std::size_t end) {
  return hn::AndNot(hn::FirstN(Floats(), first > i ? first - i : 0),
                    hn::FirstN(Floats(), std::min(end - i, hn::Lanes(Floats()))));
}

HWY_INLINE void store_where(hn::Mask<Floats> wanted, FloatVector values, float* to) {
  hn::Store(hn::IfThenElse(wanted, values, hn::Load(Floats(), to)), Floats(), to);
}

Picks move_and_pick_gone(Axes<Track> axes, Batch batch, PickBuffer& buffer) {
  const auto gone = [axes](std::size_t block, std::size_t lane) HWY_ATTR {
    return off_field(hn::Load(Floats(), &axes.x[block].at[lane]),
                     hn::Load(Floats(), &axes.y[block].at[lane]));
  };
  const auto moved_and_gone = [axes](std::size_t block, std::size_t lane) HWY_ATTR {
    const FloatVector x = after(axes.x[block], lane, all(1));
    const FloatVector y = after(axes.y[block], lane, all(1));
    hn::Store(x, Floats(), &axes.x[block].at[lane]);
    hn::Store(y, Floats(), &axes.y[block].at[lane]);
    return off_field(x, y);
  };
  return pick<kBlockSize>(batch, buffer, where(by_block(moved_and_gone)), by_block(gone));
}

void find_floors(const Track* y, int age, int last_age, std::span<float> floors) {
  const FloatVector first = all(static_cast<float>(age));
  const FloatVector last = all(static_cast<float>(last_age));
  for (float& floor : floors) {
    FloatVector lowest = all(-kFieldMargin);
    for (std::size_t i = 0; i < kGroupSize; i += hn::Lanes(Floats())) {
      const Track& track = y[i / kBlockSize];
      lowest =
          hn::Max(lowest, hn::Max(after(track, i % kBlockSize, first), after(track, i % kBlockSize, last)));
    }
    floor = hn::GetLane(hn::MaxOfLanes(Floats(), lowest));
    y += kGroupBlocks;
  }
}

/// A bit for each group from `first` up to `end` that may reach down to `top`.
HWY_INLINE std::uint64_t reaching(std::span<const float> floors, std::size_t first, std::size_t end,
                                  FloatVector top) {
  const auto above = by_block([&](std::size_t block, std::size_t lane) HWY_ATTR {
    return hn::Lt(hn::LoadU(Floats(), &floors[first + block * kBlockSize + lane]), top);
  });
  std::uint64_t bits = (std::uint64_t{1} << (end - first)) - 1;
  for (std::size_t block = 0; first + block * kBlockSize < std::min(end, floors.size()); ++block)
    bits &= ~(std::uint64_t{above(block)} << (block * kBlockSize));
  return bits;
}

/// Groups are sifted by their floors, and then by the y axis alone, for a bullet that is level with the
/// circle.
Picks pick_near(const Lines& lines, Batch batch, const Circle& circle, PickBuffer& buffer) {
  const Axes<const Track> axes = lines.flights.axes();
  const FloatVector ticks = all(static_cast<float>(lines.age));
  const FloatVector centre_x = all(circle.centre.x);
  const FloatVector centre_y = all(circle.centre.y);
  const FloatVector radius = all(std::max(0.0F, circle.radius));
  // Read as a natural number, a float keeps its order, but a negative one is larger than all the others.
  const FloatVector top = hn::Sub(centre_y, radius);
  const auto depth = [&](FloatVector y) HWY_ATTR { return hn::BitCast(Naturals(), hn::Sub(y, top)); };
  const auto too_deep = hn::Add(depth(hn::Add(centre_y, radius)), hn::Set(Naturals(), 1));
  const auto level = [&](std::size_t group) HWY_ATTR {
    auto least = too_deep;
    for (std::size_t i = 0; i < kGroupSize; i += hn::Lanes(Floats()))
      least =
          hn::Min(least, depth(after(axes.y[group * kGroupBlocks + i / kBlockSize], i % kBlockSize, ticks)));
    return !hn::AllTrue(Naturals(), hn::Eq(least, too_deep));
  };
  const auto inside = by_block([&](std::size_t block, std::size_t lane) HWY_ATTR {
    const FloatVector dx = hn::Sub(after(axes.x[block], lane, ticks), centre_x);
    const FloatVector dy = hn::Sub(after(axes.y[block], lane, ticks), centre_y);
    return hn::Lt(hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy)), hn::Mul(radius, radius));
  });

  const auto sieve = [&](std::size_t first, std::size_t end, auto visit) HWY_ATTR {
    std::uint64_t passed = 0;
    for_each_bit(0, reaching(lines.floors, first, end, top),
                 [&](std::size_t i) HWY_ATTR { passed |= std::uint64_t{level(first + i)} << i; });
    for_each_bit(first, passed, visit);
  };
  return pick<kBlockSize, kGroupBlocks>(batch, buffer, sieve, inside);
}

Picks pick_expired(const std::uint8_t* expiries, Batch batch, std::uint8_t age, PickBuffer& buffer) {
  constexpr std::size_t kGroup = 4;
  const hn::CappedTag<std::uint8_t, kExpiryRun> bytes;
  const auto expired = [&](std::size_t i)
                           HWY_ATTR { return hn::Eq(hn::LoadU(bytes, expiries + i), hn::Set(bytes, age)); };
  const auto any_in_group = [&](std::size_t group) HWY_ATTR {
    auto any = hn::FirstN(bytes, 0);
    for (std::size_t i = 0; i < kGroup * kExpiryRun; i += hn::Lanes(bytes))
      any = hn::Or(any, expired(group * kGroup * kExpiryRun + i));
    return !hn::AllFalse(bytes, any);
  };
  const auto those_in_run = [&](std::size_t run) HWY_ATTR {
    std::uint64_t bits = 0;
    for (std::size_t lane = 0; lane < kExpiryRun; lane += hn::Lanes(bytes)) {
      std::uint64_t part = 0;
      hn::StoreMaskBits(bytes, expired(run * kExpiryRun + lane), reinterpret_cast<std::uint8_t*>(&part));
      bits |= part << lane;
    }
    return bits;
  };
  return pick<kExpiryRun, kGroup>(batch, buffer, where(any_in_group), those_in_run);
}

HWY_INLINE hn::Mask<Floats> still_ahead(const BarrageTick* moments, BarrageTick now) {
  const auto since =
      hn::BitCast(Integers(), hn::Sub(hn::Set(Naturals(), now), hn::LoadU(Naturals(), moments)));
  return hn::RebindMask(Floats(), hn::Lt(since, hn::Zero(Integers())));
}

Picks pick_due(const Timers* timers, Batch batch, BarrageTick now, PickBuffer& buffer) {
  const auto due = by_block([=](std::size_t block, std::size_t lane)
                                HWY_ATTR { return hn::Not(still_ahead(&timers[block].wakes[lane], now)); });
  return pick<kBlockSize>(batch, buffer, where(due), due);
}

template <std::size_t Terms>
HWY_INLINE FloatVector sum_series(const std::array<float, Terms>& series, FloatVector x) {
  FloatVector sum = all(series.back());
  for (std::size_t i = Terms - 1; i-- > 0;) sum = hn::Add(hn::Mul(sum, x), all(series[i]));
  return sum;
}

/// `heading`, operation for operation.
HWY_INLINE void headings(FloatVector degrees, FloatVector& x, FloatVector& y) {
  const Floats floats;
  const Integers integers;
  degrees = hn::Min(all(kLargestDegrees), hn::Max(all(-kLargestDegrees), degrees));
  const auto quarters = hn::NearestInt(hn::Mul(degrees, all(1.0F / 90)));
  const FloatVector rest = hn::Sub(degrees, hn::Mul(hn::ConvertTo(floats, quarters), all(90)));
  const FloatVector sine = hn::Mul(sum_series(kSineSeries, hn::Mul(rest, rest)), rest);
  const FloatVector cosine = sum_series(kCosineSeries, hn::Mul(rest, rest));
  const auto quarter_turn = hn::RebindMask(floats, hn::TestBit(quarters, hn::Set(integers, 1)));
  const FloatVector half_turn =
      hn::And(hn::BitCast(floats, hn::ShiftLeft<30>(quarters)), hn::SignBit(floats));
  x = hn::Xor(hn::IfThenElse(quarter_turn, cosine, sine), half_turn);
  y = hn::Xor(hn::IfThenElse(quarter_turn, sine, hn::Neg(cosine)), half_turn);
}

/// `bearing`, operation for operation.
HWY_INLINE FloatVector bearings(FloatVector x, FloatVector y) {
  const FloatVector rise = hn::Min(hn::Abs(x), hn::Abs(y));
  const FloatVector longer = hn::Max(hn::Abs(x), hn::Abs(y));
  const FloatVector run = hn::IfThenElse(hn::Eq(longer, all(0)), all(1), longer);
  const auto steep = hn::Gt(rise, hn::Mul(run, all(kTangentOfEighth)));
  const FloatVector tangent = hn::Div(hn::IfThenElse(steep, hn::Sub(rise, run), rise),
                                      hn::IfThenElse(steep, hn::Add(rise, run), run));
  const FloatVector radians = hn::Mul(sum_series(kArctangentSeries, hn::Mul(tangent, tangent)), tangent);
  FloatVector angle = hn::Add(hn::IfThenElseZero(steep, all(45)), hn::Mul(radians, all(kDegreesPerRadian)));
  angle = hn::IfThenElse(hn::Gt(hn::Abs(x), hn::Abs(y)), hn::Sub(all(90), angle), angle);
  angle = hn::IfThenElse(hn::Gt(y, all(0)), hn::Sub(all(180), angle), angle);
  return hn::IfThenElse(hn::Lt(x, all(0)), hn::Neg(angle), angle);
}

void aim_picked(const Flights& flights, const Script* scripts, Picks picks, const PerSeat<Vec2>& targets,
                Aims& aims) {
  picks = picks.first(std::min(picks.size(), kMostAims));
  Aims x, y;
  hn::StoreU(all(0), Floats(), &x[picks.size()]);
  hn::StoreU(all(0), Floats(), &y[picks.size()]);
  for (std::size_t i = 0; i < picks.size(); ++i) {
    const Vec2 sight = scripts[picks[i]].sight(flights.position(picks[i]), targets);
    x[i] = sight.x;
    y[i] = sight.y;
  }
  for (std::size_t i = 0; i < picks.size(); i += hn::Lanes(Floats())) {
    hn::StoreU(bearings(hn::LoadU(Floats(), &x[i]), hn::LoadU(Floats(), &y[i])), Floats(), &aims[i]);
  }
}

void resolve_velocities(Axes<Track> axes, std::size_t first, std::size_t end) {
  const std::size_t lanes = hn::Lanes(Floats());
  for (std::size_t i = first - first % lanes; i < end; i += lanes) {
    float* const vx = &axes.x[i / kBlockSize].velocity[i % kBlockSize];
    float* const vy = &axes.y[i / kBlockSize].velocity[i % kBlockSize];
    const FloatVector speed = hn::Load(Floats(), vy);
    FloatVector x, y;
    headings(hn::Load(Floats(), vx), x, y);
    store_where(lanes_between(i, first, end), hn::Mul(x, speed), vx);
    store_where(lanes_between(i, first, end), hn::Mul(y, speed), vy);
  }
}

/// What the scripts of one block ask for on this tick. A spare place has a handedness of 0.
struct Steering {
  std::array<Controls, kBlockSize> controls;
  std::array<std::int32_t, kBlockSize> handedness;
  std::size_t block;
};

HWY_INLINE void read_controls(Steering& steering, std::span<const Script> scripts, BarrageTick now) {
  for (std::size_t lane = 0; lane < scripts.size(); ++lane) {
    scripts[lane].ramps.read(steering.controls[lane], now);
    steering.handedness[lane] = scripts[lane].handedness < 0 ? -1 : 1;
  }
}

HWY_INLINE void steer_block(Axes<Track> axes, const Timers* timers, const Steering& steering,
                            BarrageTick now) {
  const std::size_t block = steering.block;
  for (std::size_t lane = 0; lane < kBlockSize; lane += hn::Lanes(Floats())) {
    FloatVector direction, speed, drift_x, drift_y, x, y;
    hn::LoadInterleaved4(Floats(), steering.controls[lane].data(), direction, speed, drift_x, drift_y);
    const FloatVector sign = hn::ConvertTo(Floats(), hn::LoadU(Integers(), &steering.handedness[lane]));
    headings(hn::Mul(direction, sign), x, y);
    const auto wanted = hn::And(still_ahead(&timers[block].settles[lane], now), hn::Ne(sign, all(0)));
    store_where(wanted, hn::Add(hn::Mul(x, speed), hn::Mul(drift_x, sign)), &axes.x[block].velocity[lane]);
    store_where(wanted, hn::Add(hn::Mul(y, speed), drift_y), &axes.y[block].velocity[lane]);
  }
}

/// Several blocks are read before any is steered, so that no load waits for the narrower stores just before
/// it.
void steer_batch(Axes<Track> axes, const Timers* timers, const Script* scripts, Batch batch,
                 BarrageTick now) {
  std::array<Steering, 16> waiting;
  std::size_t count = 0;
  const auto steer_waiting = [&]() HWY_ATTR {
    for (std::size_t i = 0; i < count; ++i) steer_block(axes, timers, waiting[i], now);
    count = 0;
  };
  const auto ramping = by_block([=](std::size_t block, std::size_t lane)
                                    HWY_ATTR { return still_ahead(&timers[block].settles[lane], now); });
  for_each_where(batch.first / kBlockSize, blocks_for(batch.end), ramping, [&](std::size_t block) HWY_ATTR {
    Steering& steering = waiting[count++];
    const std::size_t first = block * kBlockSize;
    if (first + kBlockSize <= batch.end) {
      read_controls(steering, {scripts + first, kBlockSize}, now);
    } else {
      steering = {};
      read_controls(steering, {scripts + first, batch.end - first}, now);
    }
    steering.block = block;
    if (count == waiting.size()) steer_waiting();
  });
  steer_waiting();
}

/// Shifts the wanted lanes, and returns the age at which each reaches the edge that it is heading for.
HWY_INLINE FloatVector plot_axis(Track& track, std::size_t lane, hn::Mask<Floats> wanted, FloatVector shift,
                                 float size) {
  // These two keep a bullet that is at rest, even on the very edge, from dividing by zero or leaving.
  constexpr float kLeastSpeed = 1e-9F;
  constexpr float kEdgeSlack = 1e-6F;
  const FloatVector velocity = hn::Load(Floats(), &track.velocity[lane]);
  store_where(wanted, after(track, lane, shift), &track.at[lane]);
  const FloatVector at = hn::Load(Floats(), &track.at[lane]);
  const FloatVector way = hn::IfThenElse(hn::Gt(velocity, all(0)), hn::Sub(all(size + kFieldMargin), at),
                                         hn::Add(at, all(kFieldMargin)));
  return hn::Div(hn::Add(way, all(kEdgeSlack)), hn::Max(hn::Abs(velocity), all(kLeastSpeed)));
}

void plot_flights(Axes<Track> axes, std::uint8_t* expiries, std::size_t first, std::size_t end, int shift,
                  int age) {
  const std::size_t lanes = hn::Lanes(Floats());
  const hn::Rebind<std::uint8_t, Floats> bytes;
  const FloatVector shift_ticks = all(static_cast<float>(shift));
  const FloatVector next_age = all(static_cast<float>(age + 1));
  for (std::size_t i = first - first % lanes; i < end; i += lanes) {
    Track& x = axes.x[i / kBlockSize];
    Track& y = axes.y[i / kBlockSize];
    const std::size_t lane = i % kBlockSize;
    const auto wanted = lanes_between(i, first, end);
    const FloatVector at_edge = hn::Min(plot_axis(x, lane, wanted, shift_ticks, kFieldWidth),
                                        plot_axis(y, lane, wanted, shift_ticks, kFieldHeight));
    const FloatVector beyond_edge = hn::Min(hn::Max(hn::Add(at_edge, all(1)), next_age), all(UINT8_MAX));
    const auto never_enters = off_field(after(x, lane, next_age), after(y, lane, next_age));
    const auto ages = hn::ConvertTo(Integers(), hn::IfThenElse(never_enters, next_age, beyond_edge));
    const auto before = hn::PromoteTo(Integers(), hn::LoadU(bytes, expiries + i));
    hn::StoreU(hn::DemoteTo(bytes, hn::IfThenElse(hn::RebindMask(Integers(), wanted), ages, before)), bytes,
               expiries + i);
  }
}

Kernels all_kernels() {
  return {move_and_pick_gone, find_floors,        pick_near,   pick_expired, pick_due,
          aim_picked,         resolve_velocities, steer_batch, plot_flights};
}

}  // namespace wingmate::pattern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wingmate::pattern {

HWY_EXPORT(all_kernels);

Kernels choose_kernels() { return HWY_DYNAMIC_DISPATCH(all_kernels)(); }

Kernels kernels = choose_kernels();

}  // namespace wingmate::pattern
#endif
