// Rectangles and colours.
#pragma once

#include <cstdint>

#include "shared/core/vec2.hpp"

namespace wingmate::platform {

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  [[nodiscard]] static constexpr Rect around(Vec2 centre, Vec2 size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }

  [[nodiscard]] constexpr float right() const { return x + width; }
  [[nodiscard]] constexpr float bottom() const { return y + height; }
  [[nodiscard]] constexpr Vec2 corner() const { return {x, y}; }
  [[nodiscard]] constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] constexpr Rect inset(float by) const {
    return {x + by, y + by, width - 2 * by, height - 2 * by};
  }
  [[nodiscard]] constexpr bool contains(Vec2 point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  bool operator==(const Rect&) const = default;
};

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
struct PixelBox {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] constexpr PixelBox within(PixelBox other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  [[nodiscard]] constexpr bool empty() const { return left >= right || top >= bottom; }

  bool operator==(const PixelBox&) const = default;
};

/// 0xAARRGGBB, with the colour already multiplied by the alpha.
using Pixel = std::uint32_t;

inline constexpr Pixel kNoTint = 0xffffffff;

/// A colour that is already multiplied by its alpha. One blend then serves for both paint and light.
struct Rgba {
  float red = 1;
  float green = 1;
  float blue = 1;
  float alpha = 1;

  [[nodiscard]] constexpr Rgba faded(float opacity) const {
    const float share = std::clamp(opacity, 0.F, 1.F);
    return {red * share, green * share, blue * share, alpha * share};
  }
  /// Adds to what is beneath, and hides none of it.
  [[nodiscard]] constexpr Rgba as_light() const { return {red, green, blue, 0}; }

  [[nodiscard]] constexpr Pixel packed() const {
    const auto byte = [](float share) {
      return static_cast<Pixel>(std::clamp(share, 0.F, 1.F) * 510 + 1) / 2;
    };
    return byte(alpha) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue);
  }
};

/// An opaque colour from 0xRRGGBB.
constexpr Rgba rgb(std::uint32_t hex) {
  const auto share = [&](int shift) { return static_cast<float>(hex >> shift & 0xff) / 255; };
  return {share(16), share(8), share(0), 1};
}

constexpr Rgba blend(Rgba from, Rgba to, float share) {
  const auto step = [&](float a, float b) { return a + (b - a) * std::clamp(share, 0.F, 1.F); };
  return {step(from.red, to.red), step(from.green, to.green), step(from.blue, to.blue),
          step(from.alpha, to.alpha)};
}

}  // namespace wingmate::platform
