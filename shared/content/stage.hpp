// A stage: its timeline, and the sights and words that pass on it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/arms.hpp"
#include "shared/content/path.hpp"

namespace wingmate::content {

enum class PickupKind : std::uint8_t { Power, Bomb, Life, Gem, Count };
inline constexpr auto kPickupNames = std::to_array<std::string_view>({"power", "bomb", "life", "gem"});

/// A landmark that passes behind the fight.
struct Scenery {
  std::string sprite;
  float size = 1;
  float spin = 0;  ///< Degrees a tick.
};

struct Line {
  std::string speaker;
  std::string words;
  Tick lasts = 0;
};

/// What lies behind everything, from its place in the timeline on.
struct Backdrop {
  std::string background;
  float pace = 1;  ///< How fast it scrolls, against the usual.
};

/// One entry on a timeline.
struct Spawn {
  enum class What : std::uint8_t { Enemy, Boss, Scenery, Line, Backdrop };

  Tick time = 0;
  What what = What::Enemy;
  std::uint32_t kind = 0;  ///< An index into the content's list of those.
  Course course;
  Vec2 scatter;  ///< The course is shifted at random, by up to this much either way.
  Condition condition;
  std::optional<PickupKind> gift;  ///< Dropped on top of the kind's own drops.

  [[nodiscard]] bool is_enemy() const { return what == What::Enemy; }
  [[nodiscard]] bool is_boss() const { return what == What::Boss; }
};

struct Stage {
  std::string name;
  std::string subtitle;
  std::string background;
  std::string music;
  bool earned = false;  ///< A run reaches it only without a continue.
  /// The value of `$rank` in its patterns, on each difficulty.
  std::array<float, kDifficultyNames.size()> ranks{0, 0.3F, 0.65F, 1};
  std::vector<Spawn> timeline;  ///< Sorted by time.
  /// A pattern that plays by itself from `kBarrageOrigin`, in place of a timeline.
  std::optional<std::uint32_t> barrage;
};

inline constexpr Vec2 kBarrageOrigin{240, 160};

}  // namespace wingmate::content
