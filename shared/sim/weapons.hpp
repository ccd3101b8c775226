// The ships' weapons: volleys, beams and locks.
#pragma once

#include <span>

#include "shared/sim/ships.hpp"

namespace wingmate::sim {

/// The weapons that the ship fires as it now flies, as indices into the content's.
[[nodiscard]] std::span<const std::uint32_t> weapons_in_hand(const Scene& scene,
                                                             const content::Content& content, Seat seat);

/// What a ship's upgrades make of a weapon's figures.
[[nodiscard]] content::WeaponFigures upgraded(content::WeaponFigures weapon, Upgrades upgrades);

/// Where one of a weapon's muzzles is, from the ship's centre, and the way that it points.
struct Muzzle {
  Vec2 offset;
  float degrees = 0;
};

[[nodiscard]] Muzzle muzzle_of(const content::WeaponFigures& weapon, int power_level, int index);

/// One core of a target.
struct Lock {
  std::uint32_t target = 0;  ///< Its id.
  std::size_t core = 0;
  Vec2 position;
};

/// What a weapon's locks hold, nearest first. With fewer targets than locks, they share them.
struct Locks {
  std::array<Lock, content::kMostMuzzles> held;
  std::size_t count = 0;

  [[nodiscard]] std::span<const Lock> all() const { return {held.data(), count}; }
};

[[nodiscard]] Locks locks_of(const Scene& scene, const content::Content& content, const Ship& ship,
                             const content::WeaponFigures& weapon);

/// For a ship with `Upgrade::Sparks`, as it grazes.
void fire_spark(const Step& step, Seat seat);
void step_weapons(const Step& step);

}  // namespace wingmate::sim
