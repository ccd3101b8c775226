// Which mechanics a player is meeting, or is about to meet.
#pragma once

#include "client/picture/mechanics.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::client {

/// Those of the boss's present or next attack, of the enemies here and soon to come, and of the team's state.
[[nodiscard]] picture::Mechanics mechanics_of(const sim::Scene& scene, const content::Content& content);

}  // namespace wingmate::client
