// What a finger means in a menu: a tap chooses, and a swipe moves the focus, which scrolls a long list.
#pragma once

#include "client/app/widgets/gestures.hpp"

namespace wingmate::app {

class Fingers {
 public:
  /// `canvas` is the canvas's size.
  [[nodiscard]] std::optional<Gesture> gesture(const SDL_Event& event, Vec2 canvas, Time now);

 private:
  struct Touch {
    std::int64_t finger = 0;
    Time began;
    Vec2 anchor;  ///< Where it began, or last moved the focus.
    bool swiped = false;
  };

  std::optional<Touch> touch_;
};

}  // namespace wingmate::app
