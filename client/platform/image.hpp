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

/// Pixels that can be changed. A spare row and a vector follow the last, so that loops may reach past an
/// edge.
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

/// The rule by which a white brush's opacity varies.
enum class Shade : std::uint8_t {
  None,    ///< It is no brush.
  Spot,    ///< It fades from the centre.
  Ramp,    ///< From clear at the top to solid at the bottom.
  Stroke,  ///< Solid, between a clear first and last row.
};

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
  explicit Image(Bitmap bitmap, Shade shade = Shade::None);

  [[nodiscard]] const Bitmap& bitmap() const { return parts().bitmap; }
  [[nodiscard]] bool empty() const { return bitmap().pixels.empty(); }
  [[nodiscard]] std::uint64_t id() const { return parts().id; }
  [[nodiscard]] Shade shade() const { return parts().shade; }
  [[nodiscard]] std::span<const Run> runs(int row) const {
    const Run* first = parts_->runs.data();
    return {first + parts_->first_runs[row], first + parts_->first_runs[row + 1]};
  }
  /// False only if all of `box` is clear. It lies within the bitmap, and is not empty.
  [[nodiscard]] bool may_have_ink(PixelBox box) const {
    const auto before = [&](unsigned x, unsigned y) {
      return parts_->inked_before[y / kRowPadding * (bitmap().stride / kRowPadding + 1) + x / kRowPadding];
    };
    const int right = box.right + kRowPadding - 1;
    const int bottom = box.bottom + kRowPadding - 1;
    return before(right, bottom) + before(box.left, box.top) !=
           before(box.left, bottom) + before(right, box.top);
  }

 private:
  struct Parts {
    Bitmap bitmap;
    std::uint64_t id = 0;
    Shade shade = Shade::None;
    std::vector<Run> runs;
    std::vector<std::uint32_t> first_runs;
    /// How much ink there is above and to the left of each corner of a grid of `kRowPadding` pixels.
    std::vector<std::uint32_t> inked_before;
  };

  [[nodiscard]] const Parts& parts() const { return parts_ ? *parts_ : kNothing; }

  static const Parts kNothing;
  std::shared_ptr<const Parts> parts_;
};

}  // namespace wingmate::platform
