// One person's controls, listed over the field as a run begins.
#pragma once

#include "client/app/play/bindings.hpp"
#include "client/view/theme.hpp"

namespace wingmate::app {

struct ControlsCard {
  Layout layout = Layout::Keyboard;
  bool brief = false;    ///< Two cards must fit side by side.
  bool signals = false;  ///< There is somebody to signal to.
  view::Rgba colour;     ///< Its alpha fades the whole card.
  float backing = 0;     ///< How dark it is behind the words, from 0 to 1.
};

/// The first line's keys lie to the left of `anchor`, and what they do to its right.
void draw_controls(view::Canvas& canvas, Vec2 anchor, const Bindings& bindings, const ControlsCard& card);

}  // namespace wingmate::app
