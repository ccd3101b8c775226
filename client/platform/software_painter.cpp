#include "client/platform/software_painter.hpp"

#include <array>
#include <limits>
#include <optional>
#include <utility>

#include "client/platform/blend.hpp"
#include "client/platform/fill.hpp"

namespace wingmate::platform {
namespace {

/// Up to this width it is not worth telling opaque pixels from the rest.
constexpr int kWidestPlainCopy = 48;
constexpr int kRowsAtOnce = 64;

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
  // std::ceil is slow where the processor may be older than SSE4.
  const float place = std::min(std::max(static_cast<float>(least), edge - 0.5F), static_cast<float>(most));
  const auto whole = static_cast<int>(place);
  return whole + static_cast<int>(static_cast<float>(whole) < place);
}

/// What a convex polygon covers of each row of `box`. Two of its sides cross each.
void find_strips(std::span<const Corner> corners, PixelBox box, std::span<Strips::Strip> rows) {
  std::ranges::fill(rows, Strips::Strip{box.right, box.left});
  Vec2 previous = corners.back().position;
  for (const Corner& corner : corners) {
    const auto [upper, lower] = std::minmax({std::exchange(previous, corner.position), corner.position},
                                            [](Vec2 a, Vec2 b) { return a.y < b.y; });
    const int first = first_pixel(upper.y, box.top, box.bottom);
    const int end = first_pixel(lower.y, box.top, box.bottom);
    if (first == end) continue;
    const float slope = (lower.x - upper.x) / (lower.y - upper.y);
    for (int y = first; y < end; ++y) {
      const int x =
          first_pixel(upper.x + slope * (static_cast<float>(y) + 0.5F - upper.y), box.left, box.right);
      Strips::Strip& strip = rows[y - box.top];
      strip = {std::min(strip.left, x), std::max(strip.right, x)};
    }
  }
}

/// From the first three corners, for strips within `box`. None if those lie in a line.
std::optional<Projection> projection_of(std::span<const Corner> corners, PixelBox box) {
  constexpr float kLeastArea = 1e-3F;
  const Corner& origin = corners[0];
  const Corner a{corners[1].position - origin.position, corners[1].source - origin.source};
  const Corner b{corners[2].position - origin.position, corners[2].source - origin.source};
  const float area = a.position.x * b.position.y - a.position.y * b.position.x;
  if (std::abs(area) < kLeastArea) return std::nullopt;
  const Vec2 per_column = (a.source * b.position.y - b.source * a.position.y) * (1 / area);
  const Vec2 per_row = (b.source * a.position.x - a.source * b.position.x) * (1 / area);
  const Vec2 offset =
      Vec2{static_cast<float>(box.left) + 0.5F, static_cast<float>(box.top) + 0.5F} - origin.position;
  return Projection{box.left, origin.source + per_column * offset.x + per_row * offset.y, per_column,
                    per_row};
}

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
  const Copy copy{&image, left, top};
  if (tint == kNoTint && image.bitmap().stride <= kWidestPlainCopy)
    return blend_small_image(target_, top_, clip_, copy);
  blend_image(target_, top_, clip_, copy, tint);
}

void SoftwarePainter::polygon(std::span<const Corner> corners, const Image* image, Pixel tint) {
  const PixelBox reach = reach_of(corners, clip_);
  if (reach.empty()) return;
  std::array<Strips::Strip, kRowsAtOnce> storage;
  for (int top = reach.top; top < reach.bottom; top += kRowsAtOnce) {
    const PixelBox box = reach.within({reach.left, top, reach.right, top + kRowsAtOnce});
    const std::span rows = std::span(storage).first(box.bottom - top);
    find_strips(corners, box, rows);
    const Strips strips{&target_.at(0, top - top_), target_.stride, rows};
    if (image == nullptr) {
      fill_with_colour(strips, tint);
    } else if (const std::optional<Projection> projection = projection_of(corners, box)) {
      image->shade() == Shade::None
          ? fill_with_image(strips, *image, *projection, tint)
          : fill_with_shade(strips, image->shade(), image->bitmap().size(), *projection, tint);
    }
  }
}

}  // namespace wingmate::platform
