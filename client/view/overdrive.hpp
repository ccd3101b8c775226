// Overdrive on the field: a full gauge, the call to answer, and the rush while it lasts.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

[[nodiscard]] inline Rgba overdrive_colour(bool doubled) {
  return doubled ? theme::kDoubled : theme::kOverdrive;
}

/// What fills the field behind the fight.
void draw_overdrive_rush(const Frame& frame);

/// What goes round a ship, beneath it.
void draw_overdrive_aura(const Frame& frame, Seat seat);

}  // namespace wingmate::view
