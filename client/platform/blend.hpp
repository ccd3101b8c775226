// The vector loops that lay an image on a bitmap, pixel for pixel. Every instruction set gives the same
// bytes.
//
// `target` holds the rows from `top` on, and `clip` lies within them. A bitmap's spare pixels let a whole
// vector be taken from anywhere in it.
#pragma once

#include "client/platform/painter.hpp"

namespace wingmate::platform {

void blend_image(Bitmap& target, int top, PixelBox clip, const Copy& copy, Pixel tint);

/// For many small images.
void blend_copies(Bitmap& target, int top, PixelBox clip, std::span<const Copy> copies);

}  // namespace wingmate::platform
