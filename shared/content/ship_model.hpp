// A kind of ship that players can fly: its speed, its two sets of weapons and its bomb.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/time.hpp"

namespace wingmate::content {

inline constexpr auto kOwnShipKeys =
    std::to_array<std::string_view>({"spread", "lance", "seeker", "bulwark"});
/// How many ships one game can offer, the game's own included.
inline constexpr std::size_t kMostShipsOffered = 16;
inline constexpr std::size_t kMostWeaponsAtOnce = 3;
inline constexpr std::size_t kMostMuzzles = 16;
inline constexpr float kLargestShotRadius = 32;
inline constexpr int kTopPowerLevel = 4;

/// A figure that grows evenly with a ship's power.
struct ByPower {
  float weakest = 0;
  float strongest = 0;

  [[nodiscard]] constexpr float at(int level) const {
    return weakest + (strongest - weakest) * static_cast<float>(level) / kTopPowerLevel;
  }
  [[nodiscard]] constexpr int whole_at(int level) const { return static_cast<int>(at(level)); }
};

struct WeaponFigures {
  enum class Kind : std::uint8_t {
    Shots,  ///< Volleys, side by side and fanning out.
    Beam,   ///< Harms all that is straight ahead.
    Locks,  ///< Harms the nearest targets, wherever they are.
  };

  Kind kind = Kind::Shots;
  ByPower damage;  ///< For each tick, of all its shots or locks together.
  ByPower count;   ///< Of shots in a volley, or of locks.
  ByPower width;   ///< Between the outermost muzzles, or of the beam.
  ByPower fan;     ///< Degrees between the outermost shots.
  float range = 0;
  bool pods = false;  ///< A pod flies at each muzzle.

  // Only for shots.
  Tick reload = 1;
  bool charges = false;  ///< It fires after `reload`, and not before it.
  float speed = 0;
  float radius = 0;
  float homing = 0;      ///< The most degrees that a shot turns in a tick.
  float burst = 0;       ///< A shot that lands harms all within this radius.
  bool pierces = false;  ///< A shot that kills flies on.
};

struct Weapon : WeaponFigures {
  std::string sprite;
};

inline constexpr auto kWeaponKindNames = std::to_array<std::string_view>({"shots", "beam", "locks"});

struct BombModel {
  enum class Kind : std::uint8_t {
    Ring,    ///< Spreads for as long as it lasts.
    Column,  ///< As tall as the field. It follows its ship from side to side.
    Well,    ///< Opens ahead of the ship, and at last hurls back what it swallowed.
    Dome,    ///< Shields any ship inside it.
  };

  Kind kind = Kind::Ring;
  Tick lasts = 1;
  float radius = 0;
  float damage = 0;  ///< For each tick.
};

inline constexpr auto kBombKindNames = std::to_array<std::string_view>({"ring", "column", "well", "dome"});

/// Pixels a tick.
struct Speeds {
  float free = 250.F / kTicksPerSecond;
  float focused = 110.F / kTicksPerSecond;
};

struct ShipModel {
  std::string key;  ///< What flags and files call it.
  std::string name;
  std::string about;
  std::string sprite;
  Speeds speeds;
  std::vector<std::uint32_t> shot;  ///< Indices into the weapons, as is the next.
  std::vector<std::uint32_t> focused;
  BombModel bomb;
  std::optional<std::uint32_t> stage;  ///< The one that brought it; none for the game's own.
};

}  // namespace wingmate::content
