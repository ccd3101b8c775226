// What the workshop draws over and round the field.
#pragma once

#include "client/view/frame.hpp"
#include "client/workshop/playback.hpp"

namespace wingmate::workshop {

/// Where the bar that shows the stage's sections is drawn, on the canvas.
[[nodiscard]] view::Rect timeline_area(const view::Canvas& canvas);

// All are in the canvas's coordinates.
void draw_timeline(view::Canvas& canvas, const Playback& playback);
void draw_readings(view::Canvas& canvas, const Playback& playback, float zoom, int fps);
void draw_legend(view::Canvas& canvas);
void draw_error(view::Canvas& canvas, std::string_view error);

}  // namespace wingmate::workshop
