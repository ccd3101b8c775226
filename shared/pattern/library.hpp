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
/// Marks the bullets of one gunner, and all that they fire in turn, so that they can be cleared together.
using Owner = std::uint8_t;
inline constexpr int kOwnerBits = 7;
inline constexpr int kLookBits = 16 - kOwnerBits;

/// A bullet's look and owner, in the two bytes that a bullet can spare.
class Badge {
 public:
  static constexpr bool kBulk = true;

  Badge() = default;
  Badge(LookId look, Owner owner) : bits_(look | owner << kLookBits) {}

  [[nodiscard]] LookId look() const { return bits_ % (1 << kLookBits); }
  [[nodiscard]] Owner owner() const { return bits_ >> kLookBits; }

  friend bool operator==(Badge, Badge) = default;

 private:
  std::uint16_t bits_ = 0;  ///< gcc would store bit-fields one by one.
};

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
