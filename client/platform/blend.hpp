// The vector loops that lay pixels over pixels. Every instruction set gives the same bytes.
//
// Targets and sources lie in a `Bitmap`, whose spare pixels let a whole vector be taken from anywhere in it.
#pragma once

#include "client/platform/image.hpp"

namespace wingmate::platform {

void blend_colour(std::span<Pixel> target, Pixel colour);

void blend_row(std::span<Pixel> target, const Pixel* source, Pixel tint);

/// A small bitmap, and the place of its first pixel.
struct Patch {
  const Pixel* pixels;
  int stride;
  int height;
  int left;
  int top;
};

/// Blends every pixel of each that lies within `clip`. `target` holds the rows from `top` on.
void blend_patches(Bitmap& target, int top, PixelBox clip, std::span<const Patch> patches);

/// Samples `source` bilinearly along a line. The centre of its first pixel is (0.5, 0.5).
void blend_samples(std::span<Pixel> target, const Bitmap& source, Vec2 start, Vec2 step, Pixel tint);

}  // namespace wingmate::platform
