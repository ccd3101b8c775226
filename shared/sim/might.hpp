// How hard a ship hits, after its upgrades and the team's overdrive.
#pragma once

#include "shared/sim/step.hpp"

namespace wingmate::sim {

/// What multiplies the damage that `seat` deals to something at `target`.
[[nodiscard]] float might_of(const Scene& scene, Seat seat, Vec2 target);

}  // namespace wingmate::sim
