// What an enemy or a boss fights with: guns, lasers and markers.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "shared/content/look.hpp"
#include "shared/core/time.hpp"

namespace wingmate::content {

enum class Difficulty : std::uint8_t { Easy, Normal, Hard, Insane, Count };
inline constexpr auto kDifficultyNames =
    std::to_array<std::string_view>({"easy", "normal", "hard", "insane"});

[[nodiscard]] constexpr std::string_view name_of(Difficulty difficulty) {
  return kDifficultyNames[static_cast<std::size_t>(difficulty)];
}

/// Which ship something aims at. With one ship flying, each rule picks that one.
enum class Aim : std::uint8_t { Alternate, Nearest, Farthest, First, Second };
inline constexpr auto kAimNames =
    std::to_array<std::string_view>({"alternate", "nearest", "farthest", "first", "second"});

/// Which games something takes part in.
struct Condition {
  int players = 0;  ///< 1 or 2; 0 for both.
  Difficulty from = Difficulty::Easy;
  Difficulty to = Difficulty::Insane;
};

inline constexpr Tick kNever = std::numeric_limits<Tick>::max();
inline constexpr std::size_t kMostGuns = 12;
inline constexpr std::size_t kMostLaserGuns = 6;
inline constexpr std::size_t kMostMarkerCalls = 6;

struct Gun {
  std::uint32_t pattern = 0;
  Vec2 offset;
  Aim aim = Aim::Alternate;
  Tick start = 0;
  Tick stop = kNever;
  bool repeats = true;
  bool mirrored = false;
  Condition condition;
};

/// Rounds that begin at `start`, and then at even intervals until `stop`. One that has begun runs its course.
struct Rounds {
  Tick start = 0;
  Tick stop = kNever;
  Tick every = kNever;

  [[nodiscard]] constexpr bool one_begins_at(Tick age) const {
    return age >= start && age < stop && (age - start) % every == 0;
  }
};

struct LaserGun {
  Vec2 offset;
  std::optional<Aim> aim;  ///< With one, `angle` counts from the ship's bearing as the warning begins.
  float angle = 180;
  float turn = 0;   ///< Added to the angle with each round.
  float sweep = 0;  ///< Degrees a tick, while it burns.
  int count = 1;
  float apart = 0;  ///< Degrees from one beam to the next.
  float width = 0;
  Colour colour = Colour::Pink;
  Tick warning = 0;
  Tick burn = 0;
  Rounds rounds;
  Condition condition;
};

struct MarkerCall {
  enum class Kind : std::uint8_t { Together, Apart, Count };

  Kind kind = Kind::Together;
  Aim aim = Aim::Alternate;   ///< The ship that the other must come to.
  std::optional<Vec2> place;  ///< Where both must come to, in place of that.
  float radius = 0;
  Tick warning = 0;
  Rounds rounds;
  Condition condition;
};

inline constexpr auto kMarkerKindNames = std::to_array<std::string_view>({"together", "apart"});

struct Arms {
  std::vector<Gun> guns;
  std::vector<LaserGun> lasers;
  std::vector<MarkerCall> markers;
};

}  // namespace wingmate::content
