// What a room costs its server, and how much it may. Work is counted, not timed, so it is the same on every
// machine, and `wingmate-tool check` can tell an author beforehand.
#pragma once

#include <cstdint>
#include <string>

#include "shared/sim/scene.hpp"

namespace wingmate::server {

/// One is about a nanosecond of a core.
using Work = std::int64_t;

/// For each tick of a room that shares its server.
inline constexpr Work kUsualRoomBudget = 500'000;
/// Of such a room's enemy fire. Any more could not be copied or summed within a tick.
inline constexpr std::size_t kMostSharedSceneBytes = 4 << 20;

/// Of the step that made `scene`.
[[nodiscard]] Work work_of(const sim::Scene& scene);

/// How many times dearer `rooms` that now take `work` between them are likely to get; at least 1. A room is
/// cheap in its lobby, in a pause and as a stage opens.
[[nodiscard]] double growth_ahead(std::size_t rooms, Work work);

/// A scene's work and its size, against their limits, as the log and `check` give them.
[[nodiscard]] std::string describe_cost(const sim::Scene& scene, Work budget);

/// A room saves what it does not use of its budget, up to a second's worth, so that a burst does no harm.
class WorkMeter {
 public:
  /// Call it after each step.
  void count(const sim::Scene& scene, Work budget);

  [[nodiscard]] bool overspent() const { return overspent_; }
  [[nodiscard]] bool oversized() const { return oversized_; }
  /// The mean of about the last second.
  [[nodiscard]] Work recent() const { return recent_; }

 private:
  Work owed_ = 0;
  Work recent_ = 0;
  bool overspent_ = false;
  bool oversized_ = false;
};

}  // namespace wingmate::server
