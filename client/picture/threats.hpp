// The enemy's lasers and markers in a picture.
#pragma once

#include <optional>

#include "client/picture/countdown.hpp"
#include "shared/content/look.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::picture {

struct Laser {
  Vec2 origin;  ///< Where it is drawn, as is the next.
  float degrees = 0;
  Vec2 judged_origin;  ///< Where it is on the picture's tick, as is the next.
  Vec2 judged_tip;
  float length = 0;
  float sweep = 0;  ///< Degrees a tick, once it burns.
  float width = 0;
  float harmful_radius = 0;
  content::Colour colour = content::Colour::Pink;
  Countdown warning;
  Countdown burn;  ///< Runs once the warning is over.

  [[nodiscard]] bool burning() const { return !warning.running(); }
  /// Where its far end is drawn.
  [[nodiscard]] Vec2 tip() const { return origin + heading(degrees) * length; }
};

struct Marker {
  bool together = false;  ///< It harms all that is outside it, and else all that is inside.
  std::optional<Seat> spares;
  Vec2 centre;  ///< Where it is drawn.
  Vec2 judged;
  float radius = 0;
  Countdown wait;  ///< Until it goes off.
  bool locked = false;
  Countdown blast;  ///< Runs once the wait is over.

  [[nodiscard]] bool going_off() const { return !wait.running(); }
};

}  // namespace wingmate::picture
