// The stage or attack that a replay's frame belongs to, and the frame that is on show.
#pragma once

#include "client/replay/projector.hpp"

namespace wingmate::app {

struct Clip {
  Tick first = 0;
  Tick end = 0;  ///< The frame after its last.

  [[nodiscard]] Tick frames() const { return end - first; }
  bool operator==(const Clip&) const = default;
};

struct Part {
  const replay::Mark* mark = nullptr;  ///< Null if the replay begins in the middle of it.
  Clip clip;
};

[[nodiscard]] Part part_at(const replay::Replay& replay, Tick frame);

/// Between two frames, it is the later one.
[[nodiscard]] Tick frame_on_show(const replay::Projector& projector);

}  // namespace wingmate::app
