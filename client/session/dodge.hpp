// The autopilot's reflexes: the move that stays clear of harm while making for a goal.
#pragma once

#include "shared/sim/scene.hpp"

namespace wingmate::client {

/// Fly one way for so many ticks, and then stop.
struct Move {
  sim::Buttons buttons = 0;
  Tick ticks = 0;
};

/// It sees what a person sees: where things are and how they move now, not what their scripts will do.
/// `error`, from -1 to 1 on each axis, makes it misjudge gaps, and the worse the more there is to watch.
[[nodiscard]] Move dodge(const sim::Scene& scene, const content::Content& content, Seat seat, Vec2 goal,
                         Vec2 error);

}  // namespace wingmate::client
