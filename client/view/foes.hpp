// Enemies and bosses, with their shields, cores and wrecks.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

/// Only those that can harm no ship are moved by `shake`.
void draw_foes(const Frame& frame, Vec2 shake);

}  // namespace wingmate::view
