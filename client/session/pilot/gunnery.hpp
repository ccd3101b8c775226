// How a pilot brings its weapons to bear: where to stand, and whether to focus. It works from the ship's
// figures, so it flies a pack's ships too.
#pragma once

#include "shared/sim/scene.hpp"

namespace wingmate::pilot {

using Target = sim::BasicTarget<const sim::Hull>;

/// Where a ship waits, and fights if its weapons reach.
inline constexpr float kHomeLine = 530;

/// Whether a ship has the target in front of it, or will once it is back on the home line.
[[nodiscard]] bool in_front(const Target& target, Vec2 ship);

/// Where to be against a target: in range under it, under one's own twin core, or on its flank to draw its
/// shield.
[[nodiscard]] Vec2 station_for(const sim::Scene& scene, const content::Content& content, const Target& target,
                               Seat seat);

/// Whether the focused weapons would do more harm from where the ship is, with the tether that they may make.
[[nodiscard]] bool focus_pays(const sim::Scene& scene, const content::Content& content, Seat seat);

}  // namespace wingmate::pilot
