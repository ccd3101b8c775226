#include "client/platform/turn.hpp"

namespace wingmate::platform {
namespace {

struct PixelPlace {
  int x;
  int y;
};

}  // namespace

PixelBox turned(PixelBox box, PixelBox extent, Turn turn) {
  const PixelPlace size{extent.right, extent.bottom};
  const PixelPlace one = turned({box.left, box.top}, size, turn);
  const PixelPlace other = turned({box.right, box.bottom}, size, turn);
  return {std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.x, other.x),
          std::max(one.y, other.y)};
}

Bitmap turned(PixelBox box, const Pixel* pixels, int stride, Turn turn) {
  const PixelBox extent{0, 0, box.right - box.left, box.bottom - box.top};
  const PixelBox result = turned(extent, extent, turn);
  Bitmap bitmap(result.right, result.bottom);
  const PixelPlace last{bitmap.width - 1, bitmap.height - 1};
  const auto source = [&](int x, int y) {
    const PixelPlace place = turned({x, y}, last, reversed(turn));
    return place.y * stride + place.x;
  };
  const int step = source(1, 0) - source(0, 0);
  for (int y = 0; y < bitmap.height; ++y) {
    const int first = source(0, y);
    Pixel* row = &bitmap.at(0, y);
    for (int x = 0; x < result.right; ++x) row[x] = pixels[first + x * step];
  }
  return bitmap;
}

}  // namespace wingmate::platform
