// The players' side of the field: ships, beacons and pickups.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

class Players {
 public:
  /// All that goes beneath the enemy's bullets.
  void draw(const Frame& frame);

 private:
  /// The rules change these at once, and the picture eases after them.
  struct Pose {
    float bank = 0;  ///< From -1, leaning left, to 1.
    std::vector<Vec2> pods;

    void follow(const picture::Ship& ship, float ticks);
  };

  PerSeat<Pose> poses_;
  double last_ticks_ = 0;
};

void draw_pickups(const Frame& frame);

/// Hitboxes, the late-bomb cue and signals, which must show above the bullets.
void draw_ship_marks(const Frame& frame);

}  // namespace wingmate::view
