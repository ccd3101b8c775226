// Ordinary enemies: they fly their path, fire, and fall.
#pragma once

#include <optional>
#include <vector>

#include "shared/sim/guns.hpp"
#include "shared/sim/hull.hpp"

namespace wingmate::sim {

inline constexpr std::size_t kMostEnemies = 1024;

struct Enemy {
  std::uint32_t id = 0;     ///< Its place in the order of all that the run's timelines have sent.
  std::uint32_t spawn = 0;  ///< An index into the stage's timeline.
  std::uint32_t kind = 0;
  Tick age = 0;
  Vec2 position;
  Vec2 velocity;
  Hull hull;
  Battery battery{};
  /// A destroyed enemy flies and fires on while this runs, so that a wrongly guessed kill hides nothing.
  Timer wreck = 0;
  bool gone = false;

  bool operator==(const Enemy&) const = default;
  void serialize(auto& archive) {
    archive(id, spawn, kind, age, position, velocity, hull, battery, wreck, gone);
  }
};

using Enemies = std::vector<Enemy>;

void spawn_enemy(const Step& step, std::uint32_t id, std::uint32_t spawn);
void step_enemies(const Step& step);

/// Pays for each enemy that was destroyed on this tick, and makes it a wreck.
void wreck_enemies(const Step& step);

}  // namespace wingmate::sim
