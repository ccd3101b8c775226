// A boss: its aura, its changes of form, its five deaths, and what keeps it in sight under its own bullets.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

void draw_boss(const Frame& frame, const picture::Foe& boss);
void draw_dying_boss(const Frame& frame, const picture::Foe& boss);

/// Goes over the bullets. It only adds light, so it hides none of them.
void draw_boss_through_bullets(const Frame& frame);

}  // namespace wingmate::view
