// The vector loops that lay pixels over pixels. Every instruction set gives the same bytes.
//
// Targets and sources lie in a `Bitmap`, whose spare pixels let a whole vector be taken from anywhere in it.
#pragma once

#include "client/platform/painter.hpp"

namespace wingmate::platform {

void blend_colour(std::span<Pixel> target, Pixel colour);

void blend_row(std::span<Pixel> target, const Pixel* source, Pixel tint);

/// For small images. `target` holds the rows from `top` on, and `clip` lies within them.
void blend_copies(Bitmap& target, int top, PixelBox clip, std::span<const Copy> copies);

/// Samples `source` bilinearly along a line. The centre of its first pixel is (0.5, 0.5).
void blend_samples(std::span<Pixel> target, const Bitmap& source, Vec2 start, Vec2 step, Pixel tint);

}  // namespace wingmate::platform
