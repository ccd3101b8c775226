// Flying by touch: the ship repeats the finger's movement, as fast as the keys could move it.
#pragma once

#include <cstdint>
#include <optional>

#include "shared/core/vec2.hpp"
#include "shared/sim/input.hpp"

union SDL_Event;

namespace wingmate::app {

class Drag {
 public:
  using Finger = std::int64_t;

  /// Calls whichever of the next three the event asks for, if any.
  void follow(const SDL_Event& event, Vec2 canvas_size);
  /// The newest finger steers.
  void touch(Finger finger);
  /// `by` is in the field's units.
  void move(Finger finger, Vec2 by);
  /// The ship stops at once.
  void lift(Finger finger);

  /// The buttons for one tick, in which `held` are down too. The ship fires while a finger steers.
  [[nodiscard]] sim::Buttons take(sim::Buttons held);

  /// Those of the ship that it steers.
  content::Speeds speeds;

 private:
  std::optional<Finger> finger_;
  Vec2 owed_;  ///< How far the ship has yet to go.
};

}  // namespace wingmate::app
