// The autopilot's reflexes: the move that stays clear of harm while making for a goal.
#pragma once

#include "shared/core/random.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::client {

/// Fly one way for so many ticks, and then stop.
struct Move {
  sim::Buttons buttons = 0;
  Tick ticks = 0;
};

/// It sees what a person sees: where things are and how they move now, not what their scripts will do.
/// Like a person, it judges gaps the worse the more there is to watch. `random` draws that error.
[[nodiscard]] Move dodge(const sim::Scene& scene, const content::Content& content, Seat seat, Vec2 goal,
                         Random& random);

}  // namespace wingmate::client
