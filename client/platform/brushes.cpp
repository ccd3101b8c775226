#include "client/platform/brushes.hpp"

namespace wingmate::platform {
namespace {

constexpr int kSoftPixels = 64;

/// `opacity` is asked about each pixel's offset from the centre.
Image white_image(int width, int height, const auto& opacity) {
  Bitmap bitmap(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Vec2 middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
      bitmap.at(x, y) = Rgba{}.faded(opacity(middle - bitmap.size() * 0.5F)).packed();
    }
  }
  return Image(std::move(bitmap));
}

}  // namespace

Brushes::Brushes()
    : spot_(white_image(kSoftPixels, kSoftPixels,
                        [](Vec2 offset) {
                          const float out = std::min(length(offset) * 2 / (kSoftPixels - 1), 1.F);
                          return (1 - out) * (1 - out) * (1 + out);
                        })),
      ramp_(white_image(1, kSoftPixels, [](Vec2 offset) { return offset.y / (kSoftPixels - 1) + 0.5F; })) {}

const Image& Brushes::stroke(float pixels) {
  const float solid = std::round(std::clamp(pixels, 1.F, kLargestPixels));
  Image& image = strokes_[static_cast<int>(solid)];
  if (image.empty()) {
    image = white_image(1, static_cast<int>(solid) + 2,
                        [&](Vec2 offset) { return std::abs(offset.y) < solid / 2 ? 1.F : 0.F; });
  }
  return image;
}

const Image& Brushes::disc(float pixels) {
  constexpr float kStepsPerPixel = 4;
  const float steps = std::round(std::clamp(pixels, 0.F, kLargestPixels) * kStepsPerPixel);
  Image& image = discs_[static_cast<int>(steps)];
  if (image.empty()) {
    const float radius = steps / kStepsPerPixel;
    const int side = 2 * static_cast<int>(std::ceil(radius) + 1);
    image = white_image(side, side, [&](Vec2 offset) { return radius + 0.5F - length(offset); });
  }
  return image;
}

}  // namespace wingmate::platform
