// The map timeline: it sends in a stage's enemies on time, and waits while a boss is on the field.
#pragma once

#include "shared/sim/step.hpp"

namespace wingmate::sim {

struct Timeline {
  Tick time = 0;
  std::uint32_t next = 0;  ///< The first spawn that is still to come.
  std::uint32_t sent =
      0;  ///< Spawns passed in the whole run. It gives each its id, and so its random stream.
  pattern::EmitterId barrage = 0;

  bool operator==(const Timeline&) const = default;
  void serialize(auto& archive) { archive(time, next, sent, barrage); }
};

/// Winds the timeline to the start of the current stage, or of the run's drill.
void start_timeline(const Step& step);
void step_timeline(const Step& step);

/// Whether everything has come and gone.
[[nodiscard]] bool timeline_over(const Step& step);

}  // namespace wingmate::sim
