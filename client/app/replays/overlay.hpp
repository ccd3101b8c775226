// What lies over a replay's picture: its timeline, hitboxes, and the buttons that were held.
#pragma once

#include "client/app/replays/selection.hpp"
#include "client/app/replays/showing.hpp"
#include "client/replay/player.hpp"
#include "client/view/hud.hpp"

namespace wingmate::app {

[[nodiscard]] view::Rect timeline_area(const view::Canvas& canvas);

/// With the time and the speed above it.
void draw_timeline(view::Canvas& canvas, const replay::Player& player, const Selection& selection);

[[nodiscard]] view::HudInfo hud_info(const replay::Projector& projector, int fps);

void draw_aids(view::Canvas& canvas, const replay::Frame& frame, Aids aids, const view::ViewOptions& options);

/// As "2x" or "1/4x".
[[nodiscard]] std::string speed_text(double speed);

}  // namespace wingmate::app
