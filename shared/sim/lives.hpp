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

/// How a ship stands with all that can harm it, shielded or not.
enum class Contact : std::uint8_t { Clear, Grazing, Touching };

[[nodiscard]] Contact contact_at(const Scene& scene, const content::Content& content, Vec2 ship);

/// Holds each ship against the hazards.
void judge_ships(const Step& step);

/// Runs one ship's timers: its shield, its doom and its beacon.
void step_life(const Step& step, Seat seat);

}  // namespace wingmate::sim
