// The vector loops that lay an image on a bitmap, pixel for pixel. Every instruction set gives the same
// bytes.
//
// `target` holds the rows from `top` on, and `clip` lies within them. A bitmap's spare pixels let a whole
// vector be taken from anywhere in it.
#pragma once

#include "client/platform/painter.hpp"

namespace wingmate::platform {

void blend_image(Bitmap& target, int top, PixelBox clip, const Copy& copy, Pixel tint);

/// The same for a small image with no tint.
void blend_small_image(Bitmap& target, int top, PixelBox clip, const Copy& copy);

/// This many more of a crowd's `tops` may be read than it has copies.
inline constexpr std::size_t kCrowdPadding = 64;

/// Many small images, of which few may be within the clip.
struct Crowd {
  std::span<const Copy> copies;
  const std::uint16_t* tops;  ///< The low bits of each one's, which are quick to search.
  int tallest;
};

void blend_crowd(Bitmap& target, int top, PixelBox clip, const Crowd& crowd);

}  // namespace wingmate::platform
