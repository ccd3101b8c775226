// What fills the window round the field, beneath the HUD.
#pragma once

#include "client/view/theme.hpp"

namespace wingmate::view {

void draw_surround(Canvas& canvas);

}  // namespace wingmate::view
