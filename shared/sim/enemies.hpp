// Ordinary enemies, and the parts and escorts of a boss: they fly, fire and fall.
#pragma once

#include <optional>
#include <vector>

#include "shared/sim/battery.hpp"
#include "shared/sim/hull.hpp"

namespace wingmate::sim {

inline constexpr std::size_t kMostEnemies = 1024;

struct Enemy {
  std::uint32_t id = 0;  ///< It comes from its place in a timeline, and seeds its random streams.
  std::uint32_t kind = 0;
  content::Course course;
  std::optional<std::uint32_t> part;  ///< It rides on the boss, as this part of the present attack.
  bool of_boss = false;               ///< It ends with that attack.
  bool dormant = false;               ///< A part whose attack has yet to begin. It is only a sight.
  std::optional<content::PickupKind> gift;
  Tick age = 0;
  Vec2 position;
  Vec2 velocity;
  float lean = 0;
  Hull hull;
  Battery battery;
  /// A destroyed enemy flies and fires on while this runs, so that a wrongly guessed kill hides nothing.
  Timer wreck = 0;
  bool cashed = false;  ///< It fell in an overdrive, so its bullets turn to gems as its wreck burns out.
  bool gone = false;

  bool operator==(const Enemy&) const = default;
  void serialize(auto& archive) {
    archive(id, kind, course, part, of_boss, dormant, gift, age, position, velocity, lean, hull, battery,
            wreck, cashed, gone);
  }
};

using Enemies = std::vector<Enemy>;

struct Boss;

/// Each of these does nothing in a game that the enemy takes no part in.
void spawn_enemy(const Step& step, std::uint32_t id, const content::Spawn& spawn, bool of_boss = false);
void spawn_part(const Step& step, std::uint32_t id, const Boss& boss, std::uint32_t index);

void step_enemies(const Step& step);

/// Pays for each enemy that was destroyed on this tick, and makes it a wreck.
void wreck_enemies(const Step& step);

/// Blows up what is left of a boss's parts and escorts, for no reward.
void scrap_retinue(const Step& step);

}  // namespace wingmate::sim
