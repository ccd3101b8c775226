// Dialogue and lessons: words that are read during play, and so keep out of the fight's way.
#pragma once

#include "client/view/frame.hpp"
#include "client/view/hud_layout.hpp"

namespace wingmate::view {

struct Lesson {
  std::string_view title;
  std::string words;
  picture::Countdown shown;
};

/// Whether the window has room for notes outside the field.
[[nodiscard]] bool notes_fit_outside_field(const Canvas& canvas);

/// In the canvas's coordinates. Notes that must lie on the field belong beneath the whole fight.
void draw_notes(const Frame& frame, const HudRows& rows, const std::optional<Lesson>& lesson);

}  // namespace wingmate::view
