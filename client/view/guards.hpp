// What shows how a foe can be harmed: shields, twin cores, plating, screens, and the marks on a boss's parts.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

void draw_guard(const Frame& frame, const picture::Foe& foe);

}  // namespace wingmate::view
