// Highway compiles this file once for each instruction set, by including it again.
#include "shared/pattern/kernels.hpp"

#include <bit>
#include <cstring>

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
using FloatVector = hn::Vec<Floats>;

/// One byte for each block of a batch, one bit for each bullet. Marking takes no branch.
using Marks = std::array<std::uint8_t, kBatchSize / kBlockSize>;

template <class Tag>
HWY_INLINE unsigned bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes;
  hn::StoreMaskBits(tag, mask, bytes.data());
  return bytes[0];
}

HWY_INLINE Picks collect(const Marks& marks, Batch batch, PickBuffer& buffer) {
  std::size_t count = 0;
  for (std::size_t first = batch.first; first < batch.end; first += 64) {
    std::uint64_t word = 0;
    std::memcpy(&word, &marks[(first - batch.first) / kBlockSize], sizeof word);
    for (; word != 0; word &= word - 1) buffer[count++] = first + std::countr_zero(word);
  }
  while (count > 0 && buffer[count - 1] >= batch.end) --count;
  return {buffer.data(), count};
}

Picks move_and_pick_gone(FlightBlock* blocks, Batch batch, PickBuffer& buffer) {
  const Floats floats;
  const FloatVector least = hn::Set(floats, -kFieldMargin);
  const FloatVector right = hn::Set(floats, kFieldWidth + kFieldMargin);
  const FloatVector bottom = hn::Set(floats, kFieldHeight + kFieldMargin);
  Marks marks{};
  FlightBlock* block = blocks + batch.first / kBlockSize;
  for (std::size_t i = 0, count = blocks_for(batch.end - batch.first); i < count; ++i, ++block) {
    unsigned bits = 0;
    for (std::size_t lane = 0; lane < kBlockSize; lane += hn::Lanes(floats)) {
      const FloatVector x = hn::Add(hn::Load(floats, &block->x[lane]), hn::Load(floats, &block->vx[lane]));
      const FloatVector y = hn::Add(hn::Load(floats, &block->y[lane]), hn::Load(floats, &block->vy[lane]));
      hn::Store(x, floats, &block->x[lane]);
      hn::Store(y, floats, &block->y[lane]);
      const auto beyond = hn::Or(hn::Gt(x, right), hn::Gt(y, bottom));
      bits |= bits_of(floats, hn::Or(beyond, hn::Lt(hn::Min(x, y), least))) << lane;
    }
    marks[i] = bits;
  }
  return collect(marks, batch, buffer);
}

Picks pick_near(const FlightBlock* blocks, Batch batch, Vec2 point, float reach, PickBuffer& buffer) {
  const Floats floats;
  const FloatVector point_x = hn::Set(floats, point.x);
  const FloatVector point_y = hn::Set(floats, point.y);
  const FloatVector limit = hn::Set(floats, reach * reach);
  Marks marks{};
  const FlightBlock* block = blocks + batch.first / kBlockSize;
  for (std::size_t i = 0, count = blocks_for(batch.end - batch.first); i < count; ++i, ++block) {
    unsigned bits = 0;
    for (std::size_t lane = 0; lane < kBlockSize; lane += hn::Lanes(floats)) {
      const FloatVector dx = hn::Sub(point_x, hn::Load(floats, &block->x[lane]));
      const FloatVector dy = hn::Sub(point_y, hn::Load(floats, &block->y[lane]));
      bits |= bits_of(floats, hn::Lt(hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy)), limit)) << lane;
    }
    marks[i] = bits;
  }
  return collect(marks, batch, buffer);
}

Picks pick_by_tick(const std::uint32_t* ticks, Batch batch, std::uint32_t now, bool reached,
                   PickBuffer& buffer) {
  const Integers integers;
  const hn::RebindToUnsigned<Floats> naturals;
  const unsigned flip = reached ? 0xff : 0;
  const std::size_t count = batch.end - batch.first;
  ticks += batch.first;
  Marks marks{};
  for (std::size_t i = 0; i < count / kBlockSize; ++i) {
    unsigned bits = 0;
    for (std::size_t lane = 0; lane < kBlockSize; lane += hn::Lanes(integers)) {
      const auto since = hn::Sub(hn::Set(naturals, now), hn::LoadU(naturals, ticks + i * kBlockSize + lane));
      bits |= bits_of(integers, hn::Lt(hn::BitCast(integers, since), hn::Zero(integers))) << lane;
    }
    marks[i] = bits ^ flip;
  }
  for (std::size_t i = count - count % kBlockSize; i < count; ++i) {
    const bool ahead = static_cast<std::int32_t>(now - ticks[i]) < 0;
    marks[i / kBlockSize] |= static_cast<unsigned>(ahead != reached) << i % kBlockSize;
  }
  return collect(marks, batch, buffer);
}

template <std::size_t Terms>
HWY_INLINE FloatVector sum_series(const std::array<float, Terms>& series, FloatVector x) {
  FloatVector sum = hn::Set(Floats(), series.back());
  for (std::size_t i = Terms - 1; i-- > 0;) sum = hn::Add(hn::Mul(sum, x), hn::Set(Floats(), series[i]));
  return sum;
}

/// `heading`, operation for operation.
HWY_INLINE void headings(FloatVector degrees, FloatVector& x, FloatVector& y) {
  const Floats floats;
  const Integers integers;
  degrees = hn::Min(hn::Set(floats, kLargestDegrees), hn::Max(hn::Set(floats, -kLargestDegrees), degrees));
  const auto quarters = hn::NearestInt(hn::Mul(degrees, hn::Set(floats, 1.0F / 90)));
  const FloatVector rest = hn::Sub(degrees, hn::Mul(hn::ConvertTo(floats, quarters), hn::Set(floats, 90)));
  const FloatVector sine = hn::Mul(sum_series(kSineSeries, hn::Mul(rest, rest)), rest);
  const FloatVector cosine = sum_series(kCosineSeries, hn::Mul(rest, rest));
  const auto quarter_turn = hn::RebindMask(floats, hn::TestBit(quarters, hn::Set(integers, 1)));
  const FloatVector half_turn =
      hn::And(hn::BitCast(floats, hn::ShiftLeft<30>(quarters)), hn::SignBit(floats));
  x = hn::Xor(hn::IfThenElse(quarter_turn, cosine, sine), half_turn);
  y = hn::Xor(hn::IfThenElse(quarter_turn, sine, hn::Neg(cosine)), half_turn);
}

void resolve_velocities(FlightBlock* blocks, std::size_t first, std::size_t end) {
  const Floats floats;
  const std::size_t lanes = hn::Lanes(floats);
  for (std::size_t i = first - first % lanes; i < end; i += lanes) {
    float* const vx = &blocks[i / kBlockSize].vx[i % kBlockSize];
    float* const vy = &blocks[i / kBlockSize].vy[i % kBlockSize];
    const FloatVector direction = hn::Load(floats, vx);
    const FloatVector speed = hn::Load(floats, vy);
    FloatVector x;
    FloatVector y;
    headings(direction, x, y);
    const auto wanted = hn::AndNot(hn::FirstN(floats, first > i ? first - i : 0),
                                   hn::FirstN(floats, std::min(end - i, lanes)));
    hn::Store(hn::IfThenElse(wanted, hn::Mul(x, speed), direction), floats, vx);
    hn::Store(hn::IfThenElse(wanted, hn::Mul(y, speed), speed), floats, vy);
  }
}

}  // namespace wingmate::pattern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wingmate::pattern {

HWY_EXPORT(move_and_pick_gone);
HWY_EXPORT(pick_near);
HWY_EXPORT(pick_by_tick);
HWY_EXPORT(resolve_velocities);

Picks move_and_pick_gone(FlightBlock* blocks, Batch batch, PickBuffer& buffer) {
  return HWY_DYNAMIC_DISPATCH(move_and_pick_gone)(blocks, batch, buffer);
}

Picks pick_near(const FlightBlock* blocks, Batch batch, Vec2 point, float reach, PickBuffer& buffer) {
  return HWY_DYNAMIC_DISPATCH(pick_near)(blocks, batch, point, reach, buffer);
}

Picks pick_by_tick(const std::uint32_t* ticks, Batch batch, std::uint32_t now, bool reached,
                   PickBuffer& buffer) {
  return HWY_DYNAMIC_DISPATCH(pick_by_tick)(ticks, batch, now, reached, buffer);
}

void resolve_velocities(FlightBlock* blocks, std::size_t first, std::size_t end) {
  if (first < end) HWY_DYNAMIC_DISPATCH(resolve_velocities)(blocks, first, end);
}

}  // namespace wingmate::pattern
#endif
