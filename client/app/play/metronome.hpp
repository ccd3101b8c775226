// Turns the frames' clock into ticks, for a scene that is only for show.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "shared/core/time.hpp"

namespace wingmate::app {

class Metronome {
 public:
  /// Since the last call. Time in which it was not called is skipped.
  [[nodiscard]] Tick ticks_due(Time now) {
    const Duration due = owed_ + std::min(now - std::exchange(last_call_, now).value_or(now), kLongestFrame);
    owed_ = due % kTickDuration;
    return static_cast<Tick>(due / kTickDuration);
  }

  /// How far it is to the next tick, from 0 to 1.
  [[nodiscard]] float between() const { return static_cast<float>(Seconds(owed_) / kTickDuration); }

 private:
  std::optional<Time> last_call_;
  Duration owed_{};
};

}  // namespace wingmate::app
