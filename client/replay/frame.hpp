// All that a replay holds of one frame.
#pragma once

#include "client/picture/picture.hpp"

namespace wingmate::replay {

struct Buttons {
  bool up = false;
  bool down = false;
  bool left = false;
  bool right = false;
  bool fire = false;
  bool focus = false;
  bool bomb = false;
  bool overdrive = false;
};

struct Bullet {
  Vec2 centre;
  float degrees = 0;
  pattern::LookId look = 0;
  Vec2 velocity;  ///< Not stored. It tells the writer which bullet this was a tick ago.
};

struct Frame {
  picture::Picture picture;
  PerSeat<Buttons> buttons;
  std::vector<Bullet> bullets;       ///< The picture's, one by one.
  std::span<const float> hit_radii;  ///< Of each look, under the rules that it was flown by.
};

}  // namespace wingmate::replay
