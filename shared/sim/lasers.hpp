// Lasers: a warning line, and then a beam across the field. The scene's list is made anew on each tick by
// whatever fires them, so a laser moves with its gun and ends with it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "shared/core/trig.hpp"
#include "shared/sim/mount.hpp"

namespace wingmate::sim {

inline constexpr std::size_t kMostLasers = 128;
inline constexpr float kLaserLength = 1200;
/// The share of a laser's drawn width that harms a ship.
inline constexpr float kHarmfulLaserShare = 0.7F;

struct Laser {
  Vec2 origin;
  Vec2 velocity;  ///< Of the origin.
  float degrees = 0;
  float sweep = 0;  ///< Degrees a tick, once it burns.
  float width = 0;
  content::Colour colour = content::Colour::Pink;
  Tick age = 0;
  Tick warning = 0;
  Tick burn = 0;

  [[nodiscard]] bool burning() const { return age >= warning; }
  /// From the origin to the tip.
  [[nodiscard]] Vec2 reach() const { return heading(degrees) * kLaserLength; }
  [[nodiscard]] float harmful_radius() const { return width * kHarmfulLaserShare / 2; }

  bool operator==(const Laser&) const = default;
  void serialize(auto& archive) {
    archive(origin, velocity, degrees, sweep, width, colour, age, warning, burn);
  }
};

using Lasers = std::vector<Laser>;

/// The direction that each laser gun took as its present round began; none between rounds.
using LaserAims = std::array<std::optional<float>, content::kMostLaserGuns>;

void work_lasers(const Step& step, std::span<const content::LaserGun> guns, const Mount& mount,
                 LaserAims& aims);

}  // namespace wingmate::sim
