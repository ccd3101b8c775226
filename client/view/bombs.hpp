// The four kinds of bomb. Each has its ship's colour, and an edge where it stops clearing bullets.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

void draw_bombs(const Frame& frame);

/// Has their large sprites rasterised ahead of need.
void prepare_bombs(Canvas& canvas);

}  // namespace wingmate::view
