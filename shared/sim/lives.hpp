// What happens when something harmful meets a ship: grazes, hits, lost lives, beacons and rescues.
#pragma once

#include "shared/sim/ships.hpp"

namespace wingmate::sim {

/// A bomb on any of this many ticks after a hit still saves the ship.
inline constexpr Timer kLateBombTicks = 12;
inline constexpr Timer kRespawnShieldTicks = 180;
inline constexpr Timer kEndlessShieldTicks = 30;
inline constexpr Timer kBeaconTicks = 10 * kTicksPerSecond;
inline constexpr float kReviveReach = 44;
/// How long the partner must stay within that reach. It costs them a level of power.
inline constexpr Timer kRescueTicks = kTicksPerSecond;
inline constexpr float kGrazeReach = 16;
inline constexpr float kBulletClearRadius = 150;

[[nodiscard]] inline float graze_reach(const Ship& ship) {
  return ship.upgrades.has(Upgrade::WideWings) ? 2 * kGrazeReach : kGrazeReach;
}

/// How a ship stands with all that can harm it, shielded or not. It absorbs what has its own colour.
enum class Contact : std::uint8_t { Clear, Grazing, Absorbing, Touching };

[[nodiscard]] Contact contact_at(const Scene& scene, const content::Content& content, Seat seat, Vec2 place);

/// Holds each ship against the hazards.
void judge_ships(const Step& step);

/// Runs one ship's timers: its shield, its doom and its beacon.
void step_life(const Step& step, Seat seat);

}  // namespace wingmate::sim
