// Enemies and bosses, with their shields, cores and wrecks.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

void draw_foes(const Frame& frame);

/// Has every sprite that a stage sends rasterised ahead of need.
void prepare_foes(Canvas& canvas, const content::Content& content, const content::Stage& stage);

}  // namespace wingmate::view
