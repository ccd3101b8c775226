// Highway compiles this file once for each instruction set, by including it again.
#include "shared/pattern/kernels.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "shared/pattern/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "shared/pattern/bullet_lanes-inl.hpp"
#include "shared/pattern/trig_lanes-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace wingmate::pattern::HWY_NAMESPACE {

constexpr std::size_t kGroupBlocks = kGroupSize / kBlockSize;
static_assert(kBatchSize / kGroupSize < 64, "a batch's groups fit the bits of a word");

HWY_INLINE FloatVector after(const Track& track, std::size_t lane, FloatVector ticks) {
  return hn::Add(hn::Load(Floats(), &track.at[lane]),
                 hn::Mul(hn::Load(Floats(), &track.velocity[lane]), ticks));
}

HWY_INLINE hn::Mask<Floats> off_field(FloatVector x, FloatVector y) {
  const auto beyond =
      hn::Or(hn::Gt(x, all(kFieldWidth + kFieldMargin)), hn::Gt(y, all(kFieldHeight + kFieldMargin)));
  return hn::Or(beyond, hn::Lt(hn::Min(x, y), all(-kFieldMargin)));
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
      const auto falls = hn::Gt(hn::Load(Floats(), &track.velocity[i % kBlockSize]), all(0));
      lowest = hn::Max(lowest, after(track, i % kBlockSize, hn::IfThenElse(falls, last, first)));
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
  // The padding passes too, which does no harm.
  const auto any_in_group = [&](std::size_t group) HWY_ATTR {
    auto earliest = hn::Set(bytes, UINT8_MAX);
    for (std::size_t i = 0; i < kGroup * kExpiryRun; i += hn::Lanes(bytes))
      earliest = hn::Min(earliest, hn::LoadU(bytes, expiries + group * kGroup * kExpiryRun + i));
    return !hn::AllFalse(bytes, hn::Eq(hn::Min(earliest, hn::Set(bytes, age)), earliest));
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
  const auto sieve = [&](std::size_t first, std::size_t end, auto visit) HWY_ATTR {
    for (std::size_t group = first; group < end; ++group) {
      if (any_in_group(group)) visit(group);
    }
  };
  return pick<kExpiryRun, kGroup>(batch, buffer, sieve, those_in_run);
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

/// Blocks of bullets whose ramps are moving. Several are read before any is steered, so that no load waits
/// for the narrower stores just before it, and so that the widest vectors can be filled.
class Steering {
 public:
  HWY_INLINE void add(std::size_t block, std::span<const Script> scripts, BarrageTick now) {
    const std::size_t first = count_ * kBlockSize;
    if (scripts.size() < kBlockSize) clear_block(count_);
    for (std::size_t lane = 0; lane < scripts.size(); ++lane) {
      scripts[lane].ramps.read(controls_[first + lane], now);
      handedness_[first + lane] = scripts[lane].handedness < 0 ? -1 : 1;
    }
    blocks_[count_++] = block;
  }

  [[nodiscard]] bool full() const { return count_ == kMostBlocks; }

  HWY_INLINE void steer(Axes<Track> axes, const Timers* timers, BarrageTick now) {
    const hn::CappedTag<float, 2 * kBlockSize> wide;
    if (count_ % 2 != 0) clear_block(count_);  // A wide vector reads it.
    HWY_ALIGN std::array<float, kMost> vx, vy;
    for (std::size_t i = 0; i < count_ * kBlockSize; i += hn::Lanes(wide)) {
      hn::Vec<decltype(wide)> direction, speed, drift_x, drift_y, x, y;
      hn::LoadInterleaved4(wide, controls_[i].data(), direction, speed, drift_x, drift_y);
      const auto sign = hn::ConvertTo(wide, hn::LoadU(hn::RebindToSigned<decltype(wide)>(), &handedness_[i]));
      headings(hn::Mul(direction, sign), x, y);
      hn::Store(hn::Add(hn::Mul(x, speed), hn::Mul(drift_x, sign)), wide, &vx[i]);
      hn::Store(hn::Add(hn::Mul(y, speed), drift_y), wide, &vy[i]);
    }
    for (std::size_t i = 0; i < count_ * kBlockSize; i += hn::Lanes(Floats())) {
      const std::size_t block = blocks_[i / kBlockSize];
      const std::size_t lane = i % kBlockSize;
      const auto real = hn::Ne(hn::LoadU(Integers(), &handedness_[i]), hn::Zero(Integers()));
      const auto wanted =
          hn::And(still_ahead(&timers[block].settles[lane], now), hn::RebindMask(Floats(), real));
      store_where(wanted, hn::Load(Floats(), &vx[i]), &axes.x[block].velocity[lane]);
      store_where(wanted, hn::Load(Floats(), &vy[i]), &axes.y[block].velocity[lane]);
    }
    count_ = 0;
  }

 private:
  static constexpr std::size_t kMostBlocks = 16;
  static constexpr std::size_t kMost = kMostBlocks * kBlockSize;

  HWY_INLINE void clear_block(std::size_t i) {
    std::fill_n(&controls_[i * kBlockSize], kBlockSize, Controls{});
    std::fill_n(&handedness_[i * kBlockSize], kBlockSize, 0);
  }

  alignas(64) std::array<Controls, kMost> controls_;
  std::array<std::int32_t, kMost> handedness_;  ///< 0 in a spare place.
  std::array<std::size_t, kMostBlocks> blocks_;
  std::size_t count_ = 0;
};

void steer_batch(Axes<Track> axes, const Timers* timers, const Script* scripts, Batch batch,
                 BarrageTick now) {
  Steering steering;
  const auto ramping = by_block([=](std::size_t block, std::size_t lane)
                                    HWY_ATTR { return still_ahead(&timers[block].settles[lane], now); });
  for_each_where(batch.first / kBlockSize, blocks_for(batch.end), ramping, [&](std::size_t block) HWY_ATTR {
    const std::size_t first = block * kBlockSize;
    // Said twice, so that the usual loop has a fixed length.
    if (first + kBlockSize <= batch.end) {
      steering.add(block, {scripts + first, kBlockSize}, now);
    } else {
      steering.add(block, {scripts + first, batch.end - first}, now);
    }
    if (steering.full()) steering.steer(axes, timers, now);
  });
  steering.steer(axes, timers, now);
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
    const auto merged = hn::IfThenElse(hn::RebindMask(Integers(), wanted), ages, before);
    hn::StoreU(hn::U8FromU32(hn::BitCast(Naturals(), merged)), bytes, expiries + i);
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
