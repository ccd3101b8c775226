// The kinds of enemy and boss that a stage sends.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/stage.hpp"

namespace wingmate::content {

/// What makes a target a job for two.
enum class Guard : std::uint8_t { None, Shield, Twins, Plating };
inline constexpr auto kGuardNames = std::to_array<std::string_view>({"none", "shield", "twins", "plating"});

/// What the ships' shots meet: an enemy, or a boss during one attack.
struct Armour {
  float health = 1;
  float radius = 16;
  Guard guard = Guard::None;
  float core_offset = 0;  ///< Twin cores sit this far to either side.
};

/// Leaving the path to fly straight at a ship.
struct Dive {
  Tick start = 0;
  float speed = 0;  ///< Pixels a tick.
};

/// Straying from the path.
struct Drift {
  float wander = 0;  ///< At random, by up to this many pixels.
  float follow = 0;  ///< Sideways after a ship, at up to this many pixels a tick.
  Aim aim = Aim::Nearest;
};

struct EnemyKind {
  std::string name;
  std::string sprite;
  Armour armour;
  std::uint32_t score = 0;
  bool solid = false;  ///< Touching it is a hit.
  bool turns = false;  ///< It is drawn facing the way that it flies.
  std::optional<Dive> dive;
  Drift drift;
  Arms arms;
  std::vector<Gun> death_guns;
  std::vector<PickupKind> drops;
};

/// An enemy that rides on a boss.
struct Part {
  std::uint32_t kind = 0;
  Vec2 offset;
  float orbit = 0;  ///< Degrees a tick, round the boss.
  bool mirrored = false;
  bool protects = false;  ///< The boss takes little harm while it lives.
  Condition condition;
};

struct Attack {
  std::string name;
  std::string sprite;  ///< The boss's form.
  std::string says;
  Difficulty from = Difficulty::Easy;
  Armour armour;
  bool outlast = false;  ///< The boss cannot be harmed, and the attack breaks at its timeout.
  Tick timeout = 0;
  std::uint32_t bonus = 0;
  std::uint32_t path = 0;  ///< Flown round and round.
  Drift drift;
  Arms arms;
  std::vector<Part> parts;
  std::vector<Spawn> escorts;  ///< Enemies only, sorted by time.
  std::vector<PickupKind> drops;
};

enum class Death : std::uint8_t { Sink, Spin, Shatter, Implode, Flee };
inline constexpr auto kDeathNames =
    std::to_array<std::string_view>({"sink", "spin", "shatter", "implode", "flee"});

/// The longest that a boss's entrance may take.
inline constexpr Tick kLongestEntrance = 3 * kTicksPerSecond;

struct BossKind {
  std::string name;
  std::string music;  ///< Empty if the stage's tune plays on.
  std::string last_words;
  std::uint32_t entrance = 0;  ///< A path.
  Death death = Death::Sink;
  std::uint32_t score = 0;
  std::vector<Attack> attacks;  ///< At least one is fought on every difficulty.
};

}  // namespace wingmate::content
