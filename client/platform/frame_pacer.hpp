// Says when to start each frame. Under vsync that is as shortly before the next refresh as the work allows,
// so that the controls are read late. Otherwise, and where vsync turns out not to wait, it keeps time itself.
#pragma once

#include "shared/core/time.hpp"

namespace wingmate::platform {

struct Cadence {
  int rate = 0;        ///< Frames a second.
  bool vsync = false;  ///< The rate is the display's, and presenting is meant to wait for it.

  bool operator==(const Cadence&) const = default;
};

class FramePacer {
 public:
  explicit FramePacer(Time start) : due_(start), presented_(start) {}

  /// Call it after each frame, whose drawing was over at `drawn`.
  void record(Time drawn, Time presented, Cadence cadence);

  /// When the next frame should start.
  [[nodiscard]] Time due() const { return due_; }
  /// Whether the display sets the pace.
  [[nodiscard]] bool locked() const { return locked_; }

 private:
  void restart(Cadence cadence);
  void watch_display(Duration interval);

  Time due_;
  Time presented_;  ///< Of the last frame.
  Cadence cadence_;
  Duration period_{};
  bool locked_ = false;
  Duration work_{};    ///< The longest recent time from a frame's being due to its being drawn.
  Duration margin_{};  ///< For what the driver and the compositor do between that and the refresh.
  Duration drift_{};   ///< How far recent frames have fallen behind the display's stated rate.
};

}  // namespace wingmate::platform
