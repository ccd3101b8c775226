// The loops that touch every bullet, in vector instructions chosen at run time. All give the same bits.
#pragma once

#include <span>

#include "shared/pattern/scripted_bullets.hpp"

namespace wingmate::pattern {

/// Bullets are worked on this many at a time, so that those picked out are still in the cache.
inline constexpr std::size_t kBatchSize = 1024;

/// The bullets from `first` up to `end`. `first` is a multiple of kBatchSize.
struct Batch {
  std::size_t first;
  std::size_t end;
};

/// Goes from the last batch to the first, so that a removal fills its gap from among those already done.
inline void for_each_batch(std::size_t count, const auto& visit) {
  while (count > 0) {
    const std::size_t first = (count - 1) / kBatchSize * kBatchSize;
    visit(Batch{first, count});
    count = first;
  }
}

/// Bullets' indices, rising. They live in the caller's PickBuffer.
using Picks = std::span<const std::uint32_t>;
using PickBuffer = std::array<std::uint32_t, kBatchSize>;

/// Each removal moves the last bullet, so the highest index must go first.
void remove_picked(auto& bullets, Picks picks) {
  for (std::size_t i = picks.size(); i-- > 0;) bullets.remove(picks[i]);
}

struct Circle {
  Vec2 centre;
  float radius;
};

/// Expiries are read this many at a time, so they are padded with zeros to a multiple of it.
inline constexpr std::size_t kExpiryRun = 64;

/// Scripts are aimed this many at a time.
inline constexpr std::size_t kMostAims = 64;
using Aims = std::array<float, kMostAims + kBlockSize>;

/// The loops for one instruction set.
struct Kernels {
  /// Moves a batch by one tick, and picks those that have left the field.
  Picks (*move_and_pick_gone)(Axes<Track> axes, Batch batch, PickBuffer& buffer);

  /// Gives each group of bullets the largest y that any of them has from `age` to `last_age`.
  void (*find_floors)(const Track* y, int age, int last_age, std::span<float> floors);

  /// Picks those that are inside the circle.
  Picks (*pick_near)(const Lines& lines, Batch batch, const Circle& circle, PickBuffer& buffer);

  Picks (*pick_expired)(const std::uint8_t* expiries, Batch batch, std::uint8_t age, PickBuffer& buffer);

  /// Picks the scripts that wake at `now`, or should have.
  Picks (*pick_due)(const Timers* timers, Batch batch, BarrageTick now, PickBuffer& buffer);

  /// Finds, for each of the first kMostAims picks, the `bearing` of its script's `sight`.
  void (*aim_picked)(const Flights& flights, const Script* scripts, Picks picks, const PerSeat<Vec2>& targets,
                     Aims& aims);

  /// The bullets from `first` up to `end` hold a direction and a speed in place of a velocity. This turns
  /// those into `heading(direction) * speed`.
  void (*resolve_velocities)(Axes<Track> axes, std::size_t first, std::size_t end);

  /// Gives each bullet whose ramps are moving the velocity that they have at `now`.
  void (*steer_batch)(Axes<Track> axes, const Timers* timers, const Script* scripts, Batch batch,
                      BarrageTick now);

  /// Moves the bullets from `first` up to `end` by `shift` ticks, and finds for each the first age after
  /// `age` at which it is off the field. 255 stands for that age or any later one. `expiries` must be padded.
  void (*plot_flights)(Axes<Track> axes, std::uint8_t* expiries, std::size_t first, std::size_t end,
                       int shift, int age);
};

/// The best of the instruction sets that Highway allows now.
[[nodiscard]] Kernels choose_kernels();

/// Chosen as the program starts, since asking Highway on each call costs as much as a small batch. Only a
/// test of the other sets changes it.
extern Kernels kernels;

}  // namespace wingmate::pattern
