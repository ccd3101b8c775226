// The autopilot's reflexes: the move that stays clear of harm while making for a goal.
#pragma once

#include "shared/sim/scene.hpp"

namespace wingmate::client {

/// The directions and focus to hold.
/// It sees what a person sees: where things are and how they move now, not what their scripts will do.
[[nodiscard]] sim::Buttons dodge(const sim::Scene& scene, const content::Content& content, Seat seat,
                                 Vec2 goal);

}  // namespace wingmate::client
