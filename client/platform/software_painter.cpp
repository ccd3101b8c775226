#include "client/platform/software_painter.hpp"

#include <array>
#include <limits>

#include "client/platform/blend.hpp"

namespace wingmate::platform {
namespace {

/// Up to this width it is not worth telling opaque pixels from the rest.
constexpr int kWidestPlainCopy = 48;

struct Interval {
  float low = std::numeric_limits<float>::max();
  float high = std::numeric_limits<float>::lowest();

  void include(float value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
};

/// The first pixel whose centre is at or past `edge`. Polygons that share an edge thus share no pixel.
int first_pixel(float edge, int least, int most) {
  return static_cast<int>(
      std::ceil(std::clamp(edge - 0.5F, static_cast<float>(least), static_cast<float>(most))));
}

/// The sides of a polygon that cross any row.
class Sides {
 public:
  explicit Sides(std::span<const Corner> corners) {
    Vec2 previous = corners.back().position;
    for (const Corner& corner : corners) {
      const auto [upper, lower] =
          std::minmax({previous, corner.position}, [](Vec2 a, Vec2 b) { return a.y < b.y; });
      if (upper.y < lower.y) sides_[count_++] = {upper, lower.y, (lower.x - upper.x) / (lower.y - upper.y)};
      previous = corner.position;
    }
  }

  [[nodiscard]] Interval crossing(float y) const {
    Interval across;
    for (const auto& [upper, bottom, slope] : std::span(sides_).first(count_)) {
      if (upper.y <= y && y < bottom) across.include(upper.x + slope * (y - upper.y));
    }
    return across;
  }

 private:
  struct Edge {
    Vec2 upper;
    float bottom = 0;
    float slope = 0;
  };

  std::array<Edge, kMostCorners> sides_;
  std::size_t count_ = 0;
};

}  // namespace

PixelBox reach_of(std::span<const Corner> corners, PixelBox clip) {
  if (clip.empty()) return {};
  Interval across;
  Interval down;
  for (const Corner& corner : corners) {
    across.include(corner.position.x);
    down.include(corner.position.y);
  }
  return {first_pixel(across.low, clip.left, clip.right), first_pixel(down.low, clip.top, clip.bottom),
          first_pixel(across.high, clip.left, clip.right), first_pixel(down.high, clip.top, clip.bottom)};
}

void SoftwarePainter::copy(const Image& image, int left, int top, Pixel tint) {
  const Bitmap& source = image.bitmap();
  const PixelBox whole{left, top, left + source.stride, top + source.height};
  const PixelBox shown = whole.within(clip_);
  if (shown.empty()) return;
  if (tint == kNoTint && source.stride <= kWidestPlainCopy) {
    return blend_copies(target_, top_, clip_, std::array{Copy{&image, left, top}});
  }
  for (int y = shown.top; y < shown.bottom; ++y) {
    for (const Image::Run& run : image.runs(y - top)) {
      const int from = std::max(left + run.left, shown.left);
      const int to = std::min(left + run.right, shown.right);
      if (from >= to) continue;
      const Pixel* first = &source.at(from - left, y - top);
      if (run.opaque && tint == kNoTint) {
        std::copy_n(first, to - from, row(y, from, to).begin());
      } else {
        blend_row(row(y, from, to), first, tint);
      }
    }
  }
}

void SoftwarePainter::polygon(std::span<const Corner> corners, const Image* image, Pixel tint) {
  constexpr float kLeastArea = 1e-3F;
  // How far the source moves for a pixel across and a pixel down, from the first three corners.
  const Corner& origin = corners[0];
  const Corner a{corners[1].position - origin.position, corners[1].source - origin.source};
  const Corner b{corners[2].position - origin.position, corners[2].source - origin.source};
  const float area = a.position.x * b.position.y - a.position.y * b.position.x;
  if (image != nullptr && std::abs(area) < kLeastArea) return;
  const float inverse = image != nullptr ? 1 / area : 0;
  const Vec2 per_column = (a.source * b.position.y - b.source * a.position.y) * inverse;
  const Vec2 per_row = (b.source * a.position.x - a.source * b.position.x) * inverse;

  const Sides sides(corners);
  const PixelBox reach = reach_of(corners, clip_);
  for (int y = reach.top; y < reach.bottom; ++y) {
    const float middle = static_cast<float>(y) + 0.5F;
    const Interval across = sides.crossing(middle);
    const int left = first_pixel(across.low, clip_.left, clip_.right);
    const int right = first_pixel(across.high, clip_.left, clip_.right);
    if (left >= right) continue;
    if (image == nullptr) {
      blend_colour(row(y, left, right), tint);
    } else {
      const Vec2 offset = Vec2{static_cast<float>(left) + 0.5F, middle} - origin.position;
      blend_samples(row(y, left, right), image->bitmap(),
                    origin.source + per_column * offset.x + per_row * offset.y, per_column, tint);
    }
  }
}

}  // namespace wingmate::platform
