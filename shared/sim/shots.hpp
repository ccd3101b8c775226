// The ships' own fire.
#pragma once

#include <vector>

#include "shared/sim/step.hpp"

namespace wingmate::sim {

inline constexpr float kShotSpeed = 20;
inline constexpr Timer kReloadTicks = 5;

struct Shot {
  Vec2 position;
  Vec2 velocity;
  float damage = 0;
  Seat seat = 0;
  ShipKind kind = ShipKind::Spread;

  bool operator==(const Shot&) const = default;
  void serialize(auto& archive) { archive(position, velocity, damage, seat, kind); }
};

using Shots = std::vector<Shot>;

/// Fires a volley, if the ship is ready to.
void fire_shots(const Step& step, Seat seat);
void step_shots(const Step& step);

}  // namespace wingmate::sim
