// The ships' fire: shots and their trails, beams, locks and the tether. It is all light, with no outline, so
// that the enemy's bullets stand out on top of it.
#pragma once

#include <deque>

#include "client/view/frame.hpp"

namespace wingmate::view {

class Weapons {
 public:
  void draw(const Frame& frame);

 private:
  /// Where a missile was.
  struct Puff {
    Vec2 centre;
    float degrees = 0;
    Seat seat = 0;
    Tick tick = 0;
  };

  void lay_trails(const Picture& picture);

  std::deque<Puff> trails_;
};

void draw_tether(const Frame& frame);

}  // namespace wingmate::view
