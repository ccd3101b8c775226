// What a barrage is given from outside: the patterns that it may run, and the world on each tick.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "shared/core/field.hpp"
#include "shared/pattern/program.hpp"

namespace wingmate::pattern {

using LookId = std::uint16_t;

inline constexpr std::size_t kMostBullets = 131072;

struct Pattern {
  std::shared_ptr<const Program> program;
  std::vector<LookId> looks;  ///< One for each of the program's `bullet_labels`.
};

using Library = std::span<const Pattern>;

/// Formulas are worked in doubles, as libbulletml's are: `$rank * 10` must truncate to the same count.
struct Surroundings {
  double rank = 0;
  PerSeat<Vec2> targets;
  std::optional<double> fixed_rand;  ///< Stands for every $rand.
  std::size_t most_bullets = kMostBullets;
};

}  // namespace wingmate::pattern
