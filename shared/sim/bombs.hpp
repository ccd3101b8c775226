// Bombs: a wave that clears bullets, harms enemies and shields both ships.
#pragma once

#include "shared/sim/ships.hpp"

namespace wingmate::sim {

inline constexpr Timer kBombTicks = 70;
inline constexpr Timer kBombShieldTicks = 160;

/// How far the ship's bomb has spread; 0 if none is going off.
[[nodiscard]] constexpr float bomb_radius(const Ship& ship) {
  constexpr float kSpeed = 22;
  return ship.bomb > 0 ? kSpeed * static_cast<float>(kBombTicks - ship.bomb + 1) : 0;
}

/// Does nothing if the ship has no bomb, or one still going off. With two players, a ship that had none, or
/// lost a life, must wait for `kGuessHorizon` ticks.
void launch_bomb(const Step& step, Seat seat);
void step_bombs(const Step& step);

}  // namespace wingmate::sim
