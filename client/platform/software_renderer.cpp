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

  bool set_turn(Turn turn) override {
    turn_ = turn;
    painter_.forget_last_frame();
    return true;
  }

  PixelBox begin() override {
    surface_ = SDL_GetWindowSurface(window_);
    const PixelBox whole = surface_ != nullptr ? PixelBox{0, 0, surface_->w, surface_->h} : PixelBox{};
    extent_ = turned(whole, whole, reversed(turn_));
    painter_.begin(extent_.right, extent_.bottom);
    return extent_;
  }

  Painter& painter() override { return painter_; }
  Bitmap capture() override { return painter_.paint_all(); }

  void present() override {
    if (surface_ == nullptr) return;
    const auto output = [this](PixelBox box, const Pixel* pixels, int stride) {
      if (turn_ == Turn::None) return write(box, pixels, stride);
      const Bitmap part = turned(box, pixels, stride, turn_);
      write(turned(box, extent_, turn_), part.pixels.data(), part.stride);
    };
    std::vector<SDL_Rect> changes;
    for (const PixelBox& painted : painter_.paint_changes(output)) {
      const PixelBox box = turned(painted, extent_, turn_);
      changes.push_back({box.left, box.top, box.right - box.left, box.bottom - box.top});
    }
    if (!changes.empty())
      SDL_UpdateWindowSurfaceRects(window_, changes.data(), static_cast<int>(changes.size()));
  }

 private:
  void write(PixelBox box, const Pixel* pixels, int stride) const {
    const int offset = box.top * surface_->pitch + box.left * surface_->format->BytesPerPixel;
    SDL_ConvertPixels(box.right - box.left, box.bottom - box.top, SDL_PIXELFORMAT_XRGB8888, pixels,
                      stride * static_cast<int>(sizeof(Pixel)), surface_->format->format,
                      static_cast<Uint8*>(surface_->pixels) + offset, surface_->pitch);
  }

  /// A window that is uncovered, moved or resized may have lost its picture.
  static int watch(void* renderer, SDL_Event* event) {
    if (event->type == SDL_WINDOWEVENT)
      static_cast<SoftwareRenderer*>(renderer)->painter_.forget_last_frame();
    return 0;
  }

  SDL_Window* window_;
  SDL_Surface* surface_ = nullptr;
  Turn turn_ = Turn::None;
  PixelBox extent_;  ///< Of the upright picture.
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
