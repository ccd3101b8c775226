// Drawing on a page's canvas with the processor. SDL's own surface would convert each pixel twice, slowly.
#include <SDL_video.h>

#include "client/platform/banded_painter.hpp"
#include "client/platform/software_renderer.hpp"
#include "shared/system/web/imports.hpp"

namespace wingmate::platform {
namespace {

/// Opaque, with red in the first byte.
Pixel for_page(Pixel pixel) { return __builtin_bswap32(pixel << 8 | 0xff); }

class PageRenderer final : public Renderer {
 public:
  explicit PageRenderer(SDL_Window* window) : window_(window) {}

  PixelBox begin() override {
    SDL_GetWindowSize(window_, &width_, &height_);
    frame_.resize(static_cast<std::size_t>(width_) * height_);
    painter_.begin(width_, height_);
    return {0, 0, width_, height_};
  }

  Painter& painter() override { return painter_; }
  Bitmap capture() override { return painter_.paint_all(); }

  void present() override {
    painter_.paint_changes([&](PixelBox box, const Pixel* pixels, int stride) {
      for (int y = box.top; y < box.bottom; ++y, pixels += stride)
        std::transform(pixels, pixels + (box.right - box.left), &frame_[y * width_ + box.left], for_page);
    });
    if (!frame_.empty()) web_show_frame(frame_.data(), width_, height_);
  }

 private:
  SDL_Window* window_;
  int width_ = 0;
  int height_ = 0;
  std::vector<Pixel> frame_;
  BandedPainter painter_;
};

}  // namespace

Result<std::unique_ptr<Renderer>> make_software_renderer(SDL_Window* window) {
  return std::make_unique<PageRenderer>(window);
}

}  // namespace wingmate::platform
