// What happens when something harmful meets a ship: grazes, hits, lost lives, beacons and revives.
#pragma once

#include "shared/sim/step.hpp"

namespace wingmate::sim {

/// A bomb on any of this many ticks after a hit still saves the ship.
inline constexpr Timer kLateBombTicks = 12;
inline constexpr Timer kRespawnShieldTicks = 180;
inline constexpr Timer kEndlessShieldTicks = 30;
inline constexpr Timer kBeaconTicks = 10 * kTicksPerSecond;
inline constexpr float kReviveReach = 36;
inline constexpr float kGrazeReach = 16;
inline constexpr float kBulletClearRadius = 150;

/// The gap between the hitbox of a ship at `position` and the nearest bullet's, up to `kGrazeReach`.
[[nodiscard]] float gap_to_bullets(const pattern::Barrage& barrage, Vec2 position);

/// Holds each ship against the bullets and the solid bodies.
void judge_ships(const Step& step);

/// Runs one ship's timers: its shield, its doom and its beacon.
void step_life(const Step& step, Seat seat);

}  // namespace wingmate::sim
