// Pictures in memory, laid out so that they are quick to draw.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "client/platform/shapes.hpp"

struct SDL_Surface;

namespace wingmate::platform {

/// Rows are padded with clear pixels to a multiple of this, so that small images need no partial vectors.
inline constexpr int kRowPadding = 8;

/// Pixels that can be changed.
struct Bitmap {
  int width = 0;
  int height = 0;
  int stride = 0;
  std::vector<Pixel> pixels;

  Bitmap() = default;
  /// All clear.
  Bitmap(int columns, int rows);

  [[nodiscard]] Pixel& at(int x, int y) { return pixels[y * stride + x]; }
  [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[y * stride + x]; }
  [[nodiscard]] Vec2 size() const { return {static_cast<float>(width), static_cast<float>(height)}; }
};

/// `box` lies within the bitmap.
[[nodiscard]] Bitmap cropped(const Bitmap& bitmap, PixelBox box);

/// Copies a surface that has straight alpha, and frees it. Null gives an empty bitmap.
[[nodiscard]] Bitmap take_bitmap(SDL_Surface* surface);

/// Draws an SVG exactly `height` pixels tall, or at its own size if that is 0. Empty if it is no SVG.
[[nodiscard]] Bitmap rasterise_svg(std::string_view svg, int height);

/// A finished bitmap. It never changes, so its copies share it, and a GPU may keep one under its id.
class Image {
 public:
  /// A stretch of one row that is not clear.
  struct Run {
    int left;
    int right;
    bool opaque;
  };

  Image() = default;
  explicit Image(Bitmap bitmap);

  [[nodiscard]] const Bitmap& bitmap() const { return parts().bitmap; }
  [[nodiscard]] bool empty() const { return bitmap().pixels.empty(); }
  [[nodiscard]] std::uint64_t id() const { return parts().id; }
  [[nodiscard]] std::span<const Run> runs(int row) const {
    const Run* first = parts_->runs.data();
    return {first + parts_->first_runs[row], first + parts_->first_runs[row + 1]};
  }

 private:
  struct Parts {
    Bitmap bitmap;
    std::uint64_t id = 0;
    std::vector<Run> runs;
    std::vector<std::uint32_t> first_runs;
  };

  [[nodiscard]] const Parts& parts() const { return parts_ ? *parts_ : kNothing; }

  static const Parts kNothing;
  std::shared_ptr<const Parts> parts_;
};

}  // namespace wingmate::platform
