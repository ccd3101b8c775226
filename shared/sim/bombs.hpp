// Bombs: each clears bullets and harms enemies in its own shape, and shields both ships.
#pragma once

#include <vector>

#include "shared/sim/ships.hpp"

namespace wingmate::sim {

/// How long a bomb shields the partner, and its ship must wait to launch another.
inline constexpr Timer kBombRestTicks = 70;
inline constexpr Timer kBombShieldTicks = 160;
inline constexpr std::size_t kMostBombs = 32;

struct Bomb {
  Seat seat = 0;
  ShipKind ship = ShipKind::Spread;
  Vec2 centre;
  Tick age = 0;
  std::uint16_t swallowed = 0;  ///< Bullets.

  bool operator==(const Bomb&) const = default;
  void serialize(auto& archive) { archive(seat, ship, centre, age, swallowed); }
};

using Bombs = std::vector<Bomb>;

[[nodiscard]] const content::BombModel& model_of(const Scene& scene, const content::Content& content,
                                                 const Bomb& bomb);

/// How far a bomb has spread at `age`. For a column it is half the width.
[[nodiscard]] float bomb_radius(const content::BombModel& model, float age);

/// Does nothing if the ship has no bomb, or has only just used one. With two players, a ship that had none,
/// or lost a life, must wait for `kGuessHorizon` ticks.
void launch_bomb(const Step& step, Seat seat);
void step_bombs(const Step& step);

}  // namespace wingmate::sim
