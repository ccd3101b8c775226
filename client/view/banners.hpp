// Announcements across the field, in its coordinates. They leave the space below y = 430 for prompts.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

/// A stage's title and a boss's warning. Play goes on meanwhile, so they belong beneath the bullets.
void draw_banners_beneath_bullets(const Frame& frame);

/// Results, a game over, the ending, and the countdown after a pause.
void draw_banners_over_bullets(const Frame& frame, const PerSeat<std::string>& names);

}  // namespace wingmate::view
