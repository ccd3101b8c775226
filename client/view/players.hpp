// The players' side of the field: ships, beacons, shots, bombs and pickups.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

class Players {
 public:
  /// All that goes beneath the enemy's bullets.
  void draw(const Frame& frame);

 private:
  PerSeat<float> bank_{};  ///< From -1, leaning left, to 1.
  double last_ticks_ = 0;
};

/// Hitboxes, the late-bomb cue and signals, which must show above the bullets.
void draw_ship_marks(const Frame& frame);

}  // namespace wingmate::view
