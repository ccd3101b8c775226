// A picture given a quarter turn, for a monitor that stands on its side.
#pragma once

#include "client/platform/image.hpp"

namespace wingmate::platform {

/// The edge of the window at which the picture's top lies, if not the top one.
enum class Turn : std::uint8_t { None, Left, Right };

[[nodiscard]] constexpr Turn reversed(Turn turn) {
  return turn == Turn::None ? turn : turn == Turn::Left ? Turn::Right : Turn::Left;
}

/// Where `point` goes when a picture whose far corner is at `size` is turned.
template <class Point>
[[nodiscard]] constexpr Point turned(Point point, Point size, Turn turn) {
  if (turn == Turn::None) return point;
  return turn == Turn::Left ? Point{point.y, size.x - point.x} : Point{size.y - point.y, point.x};
}

/// Where `box` goes when a picture of `extent` is turned.
[[nodiscard]] PixelBox turned(PixelBox box, PixelBox extent, Turn turn);
/// The pixels of `box`, of which `pixels` is the first.
[[nodiscard]] Bitmap turned(PixelBox box, const Pixel* pixels, int stride, Turn turn);

}  // namespace wingmate::platform
