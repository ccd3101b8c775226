// The boss's name, attack, health, time and bonus.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

/// From `top` down, in the field's coordinates. Nothing if there is no boss.
void draw_boss_bar(const Frame& frame, float top);

}  // namespace wingmate::view
