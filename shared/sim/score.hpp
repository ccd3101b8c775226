// What pays, and the extra lives that a score earns. Risk pays most: grazing and fighting up close.
#pragma once

#include "shared/sim/ships.hpp"

namespace wingmate::sim {

inline constexpr std::uint32_t kGrazeScore = 60;
inline constexpr std::uint32_t kReviveScore = 10'000;
inline constexpr auto kScoreMarks = std::to_array<std::uint64_t>({250'000, 750'000, 1'500'000, 3'000'000});

void add_score(const Step& step, Seat seat, std::uint32_t points);

/// Pays both ships, and shows the sum at `position`.
void pay_team(const Step& step, std::uint32_t points, Vec2 position);

void add_life(const Step& step, Seat seat);

/// A kill pays up to double at point-blank range, and half as much again in crossfire.
[[nodiscard]] std::uint32_t kill_score(std::uint32_t base, float distance, bool crossfire);

/// A gem pays more for each graze in this stage, and double in the top half of the field.
[[nodiscard]] std::uint32_t gem_score(const Ship& ship);

[[nodiscard]] std::uint32_t stage_bonus(const Ship& ship);

}  // namespace wingmate::sim
