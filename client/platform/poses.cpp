#include "client/platform/poses.hpp"

#include "client/platform/software_painter.hpp"

namespace wingmate::platform {
namespace {

constexpr float kDegreesApart = 2;
constexpr float kLongestPosedSide = 512;
constexpr std::size_t kPosedPixelsKept = 4 << 20;

Image posed(const Image& image, Vec2 size, float degrees) {
  Vec2 reach;
  for (const Corner& corner : corners_of(image.bitmap(), {}, size, degrees))
    reach = {std::max(reach.x, corner.position.x), std::max(reach.y, corner.position.y)};
  // Even sides keep the centre on a corner of the pixels, so that no pose stands half a pixel aside.
  Bitmap bitmap(2 * static_cast<int>(std::ceil(reach.x)), 2 * static_cast<int>(std::ceil(reach.y)));
  SoftwarePainter(bitmap).polygon(corners_of(image.bitmap(), bitmap.size() * 0.5F, size, degrees), &image,
                                  kNoTint);
  return Image(std::move(bitmap));
}

}  // namespace

Poses::Poses() : kept_(kPosedPixelsKept, [](const Image& image) { return image.bitmap().pixels.size(); }) {}

const Image* Poses::get(const Image& image, Vec2 size, float degrees) {
  const Vec2 whole{std::round(size.x), std::round(size.y)};
  const float angle = std::round(std::remainder(degrees, 360.F) / kDegreesApart) * kDegreesApart;
  if (!(std::abs(whole.x) <= kLongestPosedSide && std::abs(whole.y) <= kLongestPosedSide) ||
      std::isnan(angle))
    return nullptr;
  return &kept_.get({image.id(), whole.x, whole.y, angle}, [&] { return posed(image, whole, angle); });
}

}  // namespace wingmate::platform
