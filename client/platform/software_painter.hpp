// Drawing with the processor, into a bitmap.
#pragma once

#include "client/platform/painter.hpp"

namespace wingmate::platform {

class SoftwarePainter final : public Painter {
 public:
  /// `target` holds the picture's rows from `top` on.
  explicit SoftwarePainter(Bitmap& target, int top = 0)
      : target_(target), top_(top), clip_{0, top, target.width, top + target.height} {}

  void clip(PixelBox box) override { clip_ = box; }
  void copy(const Image& image, int left, int top, Pixel tint) override;
  void polygon(std::span<const Corner> corners, const Image* image, Pixel tint) override;

 private:
  Bitmap& target_;
  int top_;
  PixelBox clip_;
};

/// The pixels within `clip` that a polygon may touch.
[[nodiscard]] PixelBox reach_of(std::span<const Corner> corners, PixelBox clip);

}  // namespace wingmate::platform
