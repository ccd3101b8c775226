// The list of the replay viewer's controls.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

struct Hint {
  std::string_view deed;
  std::string control;
};

/// For whatever the player last used: fingers, a pad or the keyboard.
[[nodiscard]] std::vector<Hint> viewer_hints(const Context& context, bool can_export);

/// Beside the field if there is room, and else above the timeline.
void draw_hints(view::Canvas& canvas, std::span<const Hint> hints);

}  // namespace wingmate::app
