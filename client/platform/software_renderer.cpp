#include "client/platform/software_renderer.hpp"

#include <SDL.h>

#include "client/platform/banded_painter.hpp"

namespace wingmate::platform {
namespace {

class SoftwareRenderer final : public Renderer {
 public:
  explicit SoftwareRenderer(SDL_Window* window) : window_(window) { SDL_AddEventWatch(watch, this); }
  SoftwareRenderer(const SoftwareRenderer&) = delete;
  ~SoftwareRenderer() override { SDL_DelEventWatch(watch, this); }

  PixelBox begin() override {
    surface_ = SDL_GetWindowSurface(window_);
    const PixelBox extent = surface_ != nullptr ? PixelBox{0, 0, surface_->w, surface_->h} : PixelBox{};
    painter_.begin(extent.right, extent.bottom);
    return extent;
  }

  Painter& painter() override { return painter_; }
  Bitmap capture() override { return painter_.paint_all(); }

  void present() override {
    if (surface_ == nullptr) return;
    const auto write = [this](PixelBox box, const Pixel* pixels, int stride) {
      const int offset = box.top * surface_->pitch + box.left * surface_->format->BytesPerPixel;
      SDL_ConvertPixels(box.right - box.left, box.bottom - box.top, SDL_PIXELFORMAT_XRGB8888, pixels,
                        stride * static_cast<int>(sizeof(Pixel)), surface_->format->format,
                        static_cast<Uint8*>(surface_->pixels) + offset, surface_->pitch);
    };
    std::vector<SDL_Rect> changes;
    for (const PixelBox& box : painter_.paint_changes(write))
      changes.push_back({box.left, box.top, box.right - box.left, box.bottom - box.top});
    if (!changes.empty())
      SDL_UpdateWindowSurfaceRects(window_, changes.data(), static_cast<int>(changes.size()));
  }

 private:
  /// A window that is uncovered, moved or resized may have lost its picture.
  static int watch(void* renderer, SDL_Event* event) {
    if (event->type == SDL_WINDOWEVENT)
      static_cast<SoftwareRenderer*>(renderer)->painter_.forget_last_frame();
    return 0;
  }

  SDL_Window* window_;
  SDL_Surface* surface_ = nullptr;
  BandedPainter painter_;
};

}  // namespace

Result<std::unique_ptr<Renderer>> make_software_renderer(SDL_Window* window) {
  // Left to itself SDL would present through OpenGL. Only Wayland gives it no other way.
  const bool wayland = std::string_view(SDL_GetCurrentVideoDriver()) == "wayland";
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, wayland ? "1" : "0");
  if (SDL_GetWindowSurface(window) == nullptr) return fail("cannot draw in the window: {}", SDL_GetError());
  return std::make_unique<SoftwareRenderer>(window);
}

}  // namespace wingmate::platform
