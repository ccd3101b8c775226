// Enemies and bosses, with their shields, cores and wrecks.
#pragma once

#include <span>

#include "client/view/frame.hpp"

namespace wingmate::view {

/// Only those that can harm no ship are moved by `shake`.
void draw_foes(const Frame& frame, Vec2 shake);

/// Has these sprites rasterised ahead of need.
void prepare_foes(Canvas& canvas, std::span<const std::string_view> sprites);

}  // namespace wingmate::view
