// How an enemy or a boss strays from its path: at random, or after a ship.
#pragma once

#include "shared/sim/mount.hpp"

namespace wingmate::sim {

/// How far it is from `mount.position`, its place on the path. That is nothing at age 0.
/// `lean` keeps how far it has followed its ship so far.
[[nodiscard]] Vec2 stray(const Scene& scene, const content::Drift& drift, const Mount& mount, float& lean);

}  // namespace wingmate::sim
