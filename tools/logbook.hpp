// What playtests met in each stage and each boss attack, for those who tune them.
#pragma once

#include <map>
#include <optional>
#include <utility>

#include "shared/sim/scene.hpp"

namespace wingmate::tool {

/// One stage or one attack, summed over the runs that reached it.
struct Stretch {
  std::size_t runs = 0;
  std::uint64_t ticks = 0;
  std::uint64_t empty_ticks = 0;  ///< With no boss, no enemy and no bullet on the field.
  std::size_t broken = 0;
  std::size_t timed_out = 0;
  std::size_t hits = 0;
  std::size_t continues = 0;
  std::size_t kills = 0;
  std::uint64_t score = 0;       ///< What was won in it, even if a continue then took that away.
  std::size_t peak_bullets = 0;  ///< The most in any run.
};

class Logbook {
 public:
  struct Stage {
    Stretch whole;
    /// By the boss's index and the attack's.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Stretch> attacks;
  };

  /// Takes each tick of each run in turn.
  void note(const sim::Scene& scene, const sim::Events& events);

  [[nodiscard]] const std::map<std::uint32_t, Stage>& stages() const { return stages_; }

 private:
  std::map<std::uint32_t, Stage> stages_;
  std::uint64_t points_ = 0;
};

[[nodiscard]] std::size_t count_of(const sim::Events& events, sim::EventKind kind);

/// The enemies that the ships destroyed on this tick.
[[nodiscard]] std::size_t count_kills(const sim::Scene& scene, const sim::Events& events);

}  // namespace wingmate::tool
