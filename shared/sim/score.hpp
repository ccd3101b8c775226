// The team's score, the chain that multiplies it, and the extra lives that it earns.
#pragma once

#include <array>

#include "shared/sim/ships.hpp"

namespace wingmate::sim {

/// A graze pays mostly in gauge, so that dragging out an attack is not worth it.
inline constexpr std::uint32_t kGrazeScore = 10;
inline constexpr std::uint32_t kScorePerCashedBullet = 10;
inline constexpr auto kScoreMarks =
    std::to_array<std::uint64_t>({2'000'000, 10'000'000, 25'000'000, 50'000'000, 80'000'000});

inline constexpr std::uint16_t kLongestChain = 999;
inline constexpr std::uint16_t kLinksPerMultiple = 20;
/// How long a kill keeps the chain from running down.
inline constexpr Timer kChainTicks = 150;

struct Score {
  std::uint64_t points = 0;
  std::uint8_t marks = 0;  ///< How many extra lives the points have paid.
  std::uint16_t chain = 0;
  Timer chain_left = 0;
  std::uint16_t best_chain = 0;   ///< In this stage.
  std::uint32_t stage_bonus = 0;  ///< Paid when the stage is cleared.

  [[nodiscard]] std::uint32_t multiplier() const { return 1 + chain / kLinksPerMultiple; }

  bool operator==(const Score&) const = default;
  void serialize(auto& archive) { archive(points, marks, chain, chain_left, best_chain, stage_bonus); }
};

void add_score(const Step& step, std::uint64_t points);

/// Adds `points` times the chain's multiplier, and returns that sum.
std::uint32_t add_chained_score(const Step& step, std::uint32_t points);

void add_life(const Step& step, Seat seat);

void lengthen_chain(const Step& step, std::uint16_t links);
/// Fire that lands holds the chain for a moment, so that it outlives a tough enemy.
void hold_chain(Score& score);
void halve_chain(const Step& step);
/// The chain runs down only while there is something to shoot, so a rest in the stage costs nothing.
void step_chain(const Step& step);

/// A kill pays up to double at point-blank range, and half as much again in crossfire.
[[nodiscard]] std::uint32_t kill_score(std::uint32_t base, float distance, bool crossfire);

/// A gem pays double in the top half of the field.
[[nodiscard]] std::uint32_t gem_score(const Ship& taker);

[[nodiscard]] std::uint32_t stage_bonus(const Scene& scene);

}  // namespace wingmate::sim
