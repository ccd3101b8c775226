// The ships' shots in flight.
#pragma once

#include <vector>

#include "shared/sim/step.hpp"

namespace wingmate::sim {

inline constexpr std::size_t kMostShots = 1024;
inline constexpr float kMostShotDamage = 1e6;

struct Shot {
  Vec2 position;
  Vec2 velocity;
  float damage = 0;
  float radius = 0;  ///< This and the next three are as for a `content::Weapon`.
  float homing = 0;
  float burst = 0;
  bool pierces = false;
  std::uint32_t weapon = 0;  ///< It has that one's sprite.
  Timer life = 0;            ///< 0 once it is spent.
  Seat seat = 0;

  bool operator==(const Shot&) const = default;
  void serialize(auto& archive) {
    archive(position, velocity, damage, radius, homing, burst, pierces, weapon, life, seat);
  }
};

using Shots = std::vector<Shot>;

void step_shots(const Step& step);

}  // namespace wingmate::sim
