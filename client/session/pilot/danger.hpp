// How a pilot weighs a brush with something harmful, against the other costs of a move.
#pragma once

#include "shared/core/vec2.hpp"

namespace wingmate::pilot {

/// Nothing farther off than this is a danger.
inline constexpr float kComfortGap = 11;

/// A straight flight, and then a rest.
struct Dash {
  Vec2 from;
  Vec2 velocity;
  float ticks = 0;

  [[nodiscard]] Vec2 at(float moment) const { return from + velocity * std::min(moment, ticks); }
};

/// The cost of being `gap` pixels from harm, `moment` ticks from now.
[[nodiscard]] constexpr float danger_of(float gap, float moment) {
  constexpr float kCostOfHit = 4000;
  constexpr float kCostOfCloseCall = 160;
  const float closeness = 1 - std::clamp(gap / kComfortGap, 0.F, 1.F);
  // What is far off in time can still be dodged later.
  const float urgency = 8 / (8 + moment);
  return (kCostOfCloseCall * closeness * closeness + (gap < 1 ? kCostOfHit : 0)) * urgency * urgency;
}

}  // namespace wingmate::pilot
