// The part of a replay that its viewer has marked for a video.
#pragma once

#include <optional>

#include "client/app/replays/part.hpp"

namespace wingmate::app {

class Selection {
 public:
  /// Each drops the other mark, if that would then be on the wrong side.
  void start_at(Tick frame);
  void end_after(Tick frame);

  [[nodiscard]] bool empty() const { return !first_ && !last_; }
  /// An end that is not marked is that of the stage or attack with the other mark, or else with `shown`.
  [[nodiscard]] Clip clip(const replay::Replay& replay, Tick shown) const;

 private:
  std::optional<Tick> first_;
  std::optional<Tick> last_;
};

}  // namespace wingmate::app
