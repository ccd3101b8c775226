// The enemy's lasers and markers, with the warnings that come before them.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

void draw_lasers(const Frame& frame);
void draw_markers(const Frame& frame);

}  // namespace wingmate::view
