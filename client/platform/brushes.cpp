#include "client/platform/brushes.hpp"

#include "client/platform/fill.hpp"

namespace wingmate::platform {
namespace {

constexpr int kSoftPixels = 64;

/// Software never reads a brush's pixels, but a GPU does.
Image shaded(Shade shade, int width, int height) {
  Bitmap bitmap(width, height);
  const std::vector<Strips::Strip> rows(height, {0, width});
  fill_with_shade({bitmap.pixels.data(), bitmap.stride, rows}, shade, bitmap.size(), {.start = {0.5F, 0.5F}},
                  kNoTint);
  return Image(std::move(bitmap), shade);
}

Image disc_of(float radius) {
  const int side = 2 * static_cast<int>(std::ceil(radius) + 1);
  Bitmap bitmap(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec2 middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
      bitmap.at(x, y) = Rgba{}.faded(radius + 0.5F - length(middle - bitmap.size() * 0.5F)).packed();
    }
  }
  return Image(std::move(bitmap));
}

}  // namespace

Brushes::Brushes()
    : spot_(shaded(Shade::Spot, kSoftPixels, kSoftPixels)), ramp_(shaded(Shade::Ramp, 1, kSoftPixels)) {}

const Image& Brushes::stroke(float pixels) {
  const auto solid = static_cast<int>(std::lround(std::clamp(pixels, 1.F, kLargestPixels)));
  Image& image = strokes_[solid];
  if (image.empty()) image = shaded(Shade::Stroke, 1, solid + 2);
  return image;
}

const Image& Brushes::disc(float pixels) {
  constexpr float kStepsPerPixel = 4;
  const float steps = std::round(std::clamp(pixels, 0.F, kLargestPixels) * kStepsPerPixel);
  Image& image = discs_[static_cast<int>(steps)];
  if (image.empty()) image = disc_of(steps / kStepsPerPixel);
  return image;
}

}  // namespace wingmate::platform
