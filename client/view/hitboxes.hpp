// What can really harm, and be harmed, drawn over a dimmed field.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

/// In the field's coordinates.
void draw_hitboxes(const Frame& frame);

}  // namespace wingmate::view
