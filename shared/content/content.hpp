// Everything that a scene reads and never changes: stages, enemies, bosses and compiled patterns.
// Parts refer to one another by index into the lists of `Content`.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/path.hpp"
#include "shared/content/source.hpp"
#include "shared/pattern/barrage.hpp"

namespace wingmate::content {

enum class Difficulty : std::uint8_t { Easy, Normal, Hard, Insane, Count };
inline constexpr auto kDifficultyNames =
    std::to_array<std::string_view>({"easy", "normal", "hard", "insane"});

enum class PickupKind : std::uint8_t { Power, Bomb, Life, Gem, Count };
inline constexpr auto kPickupNames = std::to_array<std::string_view>({"power", "bomb", "life", "gem"});

/// Which ship a gun aims at. With one ship flying, each rule picks that one.
enum class Aim : std::uint8_t { Alternate, Nearest, Farthest, First, Second };
inline constexpr auto kAimNames =
    std::to_array<std::string_view>({"alternate", "nearest", "farthest", "first", "second"});

/// What makes a target a job for two.
enum class Guard : std::uint8_t { None, Shield, Twins };
inline constexpr auto kGuardNames = std::to_array<std::string_view>({"none", "shield", "twins"});

/// Which games a gun or a wave takes part in.
struct Condition {
  int players = 0;  ///< 1 or 2; 0 for both.
  Difficulty from = Difficulty::Easy;
};

inline constexpr std::size_t kMostGuns = 12;

struct Gun {
  std::uint32_t pattern = 0;
  Vec2 offset;
  Aim aim = Aim::Alternate;
  Tick start = 0;
  Tick stop = std::numeric_limits<Tick>::max();
  bool repeats = true;
  bool mirrored = false;
  Condition condition;
};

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

struct EnemyKind {
  std::string name;
  std::string sprite;
  Armour armour;
  std::uint32_t score = 0;
  bool solid = false;  ///< Touching it is a hit.
  bool turns = false;  ///< It is drawn facing the way that it flies.
  std::optional<Dive> dive;
  std::vector<Gun> guns;
  std::vector<PickupKind> drops;
};

struct Attack {
  std::string name;
  Armour armour;
  Tick timeout = 0;
  std::uint32_t bonus = 0;
  std::uint32_t path = 0;  ///< Flown round and round.
  std::vector<Gun> guns;
  std::vector<PickupKind> drops;
};

struct BossKind {
  std::string name;
  std::string sprite;
  std::string music;  ///< Empty if the stage's tune plays on.
  std::uint32_t score = 0;
  std::vector<Attack> attacks;
};

/// One entry on a stage's timeline.
struct Spawn {
  Tick time = 0;
  bool is_boss = false;
  std::uint32_t kind = 0;  ///< An index into the bosses or the enemies.
  std::uint32_t path = 0;
  Vec2 shift;
  bool mirrored = false;  ///< Reflected in the field's centre line, after the shift.
  Condition condition;
  std::optional<PickupKind> gift;  ///< Dropped on top of the kind's own drops.
};

struct Stage {
  std::string name;
  std::string subtitle;
  std::string background;
  std::string music;
  std::vector<Spawn> timeline;  ///< Sorted by time.
  /// A pattern that plays by itself from `kBarrageOrigin`, in place of a timeline.
  std::optional<std::uint32_t> barrage;
};

inline constexpr Vec2 kBarrageOrigin{240, 160};

struct Content {
  std::vector<Stage> stages;
  std::vector<EnemyKind> enemies;
  std::vector<BossKind> bosses;
  std::vector<Path> paths;
  std::vector<pattern::Pattern> patterns;

  Source source;
  std::uint64_t digest = 0;  ///< Of `source`: equal digests mean equal content.

  [[nodiscard]] bool continues_after(std::uint32_t stage) const {
    return stage + 1 < source.outline.campaign_length;
  }
};

}  // namespace wingmate::content
