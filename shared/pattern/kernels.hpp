// The loops that touch every bullet, in vector instructions chosen at run time. All give the same bits.
#pragma once

#include <span>

#include "shared/pattern/flights.hpp"

namespace wingmate::pattern {

/// Bullets are worked on this many at a time, so that those picked out are still in the cache.
inline constexpr std::size_t kBatchSize = 1024;

/// The bullets from `first` up to `end`. `first` is a multiple of kBatchSize.
struct Batch {
  std::size_t first;
  std::size_t end;
};

/// Goes from the last batch to the first, so that a removal fills its gap from among those already done.
void for_each_batch(std::size_t count, auto visit) {
  while (count > 0) {
    const std::size_t first = (count - 1) / kBatchSize * kBatchSize;
    visit(Batch{first, count});
    count = first;
  }
}

/// Bullets' indices, rising. They live in the caller's PickBuffer.
using Picks = std::span<const std::uint32_t>;
using PickBuffer = std::array<std::uint32_t, kBatchSize>;

/// Moves a batch by one tick, and picks those that have left the field.
[[nodiscard]] Picks move_and_pick_gone(FlightBlock* blocks, Batch batch, PickBuffer& buffer);

[[nodiscard]] Picks pick_near(const FlightBlock* blocks, Batch batch, Vec2 point, float reach,
                              PickBuffer& buffer);

/// Picks the ticks that `now` has reached or, if not `reached`, those that it has not.
[[nodiscard]] Picks pick_by_tick(const std::uint32_t* ticks, Batch batch, std::uint32_t now, bool reached,
                                 PickBuffer& buffer);

/// The bullets from `first` up to `end` hold a direction in vx and a speed in vy. This turns those into
/// the velocity `heading(direction) * speed`.
void resolve_velocities(FlightBlock* blocks, std::size_t first, std::size_t end);

}  // namespace wingmate::pattern
