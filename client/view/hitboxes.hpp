// What can really harm, and be harmed, drawn over a dimmed field.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

/// In the field's coordinates. `hit_radii`, one for each look of a bullet, take the place of today's.
void draw_hitboxes(const Frame& frame, std::span<const float> hit_radii = {});

}  // namespace wingmate::view
