// Dialogue and lessons: words that are read during play, and so keep out of the fight's way.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

struct Lesson {
  std::string_view title;
  std::string words;
  picture::Countdown shown;
};

/// Whether the window has room for notes beside or above the field.
[[nodiscard]] bool notes_fit_outside_field(const Canvas& canvas);

/// In the canvas's coordinates. Notes that must lie on the field belong beneath the whole fight.
void draw_notes(const Frame& frame, const std::optional<Lesson>& lesson);

}  // namespace wingmate::view
