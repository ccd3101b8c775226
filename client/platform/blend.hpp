// The vector loops that lay pixels over pixels. Every instruction set gives the same bytes.
#pragma once

#include "client/platform/image.hpp"

namespace wingmate::platform {

void blend_colour(std::span<Pixel> target, Pixel colour);

/// `source` points into a `Bitmap`, whose spare pixels let a whole vector be read from anywhere in it.
void blend_row(std::span<Pixel> target, const Pixel* source, Pixel tint);

/// The whole of `source`, padding included.
void blend_bitmap(Pixel* target, int target_stride, const Bitmap& source);

/// Samples `source` bilinearly along a line. The centre of its first pixel is (0.5, 0.5).
void blend_samples(std::span<Pixel> target, const Bitmap& source, Vec2 start, Vec2 step, Pixel tint);

}  // namespace wingmate::platform
