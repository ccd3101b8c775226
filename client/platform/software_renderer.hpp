// Drawing with the processor: into any pixels, or straight into a window's own.
#pragma once

#include <memory>

#include "client/platform/painter.hpp"
#include "shared/core/result.hpp"

struct SDL_Window;

namespace wingmate::platform {

class SoftwarePainter final : public Painter {
 public:
  SoftwarePainter() = default;
  SoftwarePainter(Pixel* pixels, int stride, PixelBox extent)
      : pixels_(pixels), stride_(stride), clip_(extent) {}
  explicit SoftwarePainter(Bitmap& target)
      : SoftwarePainter(target.pixels.data(), target.stride, {0, 0, target.width, target.height}) {}

  void clip(PixelBox box) override { clip_ = box; }
  void copy(const Image& image, int left, int top, Pixel tint) override;
  void polygon(std::span<const Corner> corners, const Image* image, Pixel tint) override;

 private:
  [[nodiscard]] std::span<Pixel> row(int y, int left, int right) const {
    return {pixels_ + y * stride_ + left, static_cast<std::size_t>(right - left)};
  }

  Pixel* pixels_ = nullptr;
  int stride_ = 0;
  PixelBox clip_;
};

[[nodiscard]] Result<std::unique_ptr<Renderer>> make_software_renderer(SDL_Window* window);

}  // namespace wingmate::platform
