// The frame rate to show on screen, brought up to date twice a second.
#pragma once

#include <cmath>

#include "shared/core/time.hpp"

namespace wingmate::platform {

class FpsCounter {
 public:
  /// Call it once a frame.
  void update(Time now) {
    if (frames_++ == 0) since_ = now;
    if (now - since_ < kWindow) return;
    fps_ = static_cast<int>(std::lround((frames_ - 1) / Seconds(now - since_).count()));
    since_ = now;
    frames_ = 1;
  }

  [[nodiscard]] int fps() const { return fps_; }

 private:
  static constexpr std::chrono::milliseconds kWindow{500};

  Time since_;
  int frames_ = 0;
  int fps_ = 0;
};

}  // namespace wingmate::platform
