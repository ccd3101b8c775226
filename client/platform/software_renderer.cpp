#include "client/platform/software_renderer.hpp"

#include <SDL.h>

#include <limits>

#include "client/platform/blend.hpp"

namespace wingmate::platform {
namespace {

/// Up to this width it is quicker to blend every pixel than to skip the clear ones.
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

Interval crossing(std::span<const Corner> corners, float y) {
  Interval across;
  Vec2 previous = corners.back().position;
  for (const Corner& corner : corners) {
    const auto [upper, lower] =
        std::minmax(previous, corner.position, [](Vec2 a, Vec2 b) { return a.y < b.y; });
    if (upper.y <= y && y < lower.y) across.include(mix(upper, lower, (y - upper.y) / (lower.y - upper.y)).x);
    previous = corner.position;
  }
  return across;
}

class SoftwareRenderer final : public Renderer {
 public:
  explicit SoftwareRenderer(SDL_Window* window) : window_(window) {}

  PixelBox begin() override {
    surface_ = SDL_GetWindowSurface(window_);
    if (surface_ == nullptr) return {};
    const PixelBox extent{0, 0, surface_->w, surface_->h};
    if (is_native()) {
      painter_ = {static_cast<Pixel*>(surface_->pixels), surface_->pitch / kPixelBytes, extent};
    } else {
      staging_ = Bitmap(surface_->w, surface_->h);
      painter_ = SoftwarePainter(staging_);
    }
    return extent;
  }

  Painter& painter() override { return painter_; }

  Bitmap capture() override {
    if (surface_ == nullptr || !is_native()) return staging_;
    Bitmap frame(surface_->w, surface_->h);
    SDL_ConvertPixels(frame.width, frame.height, kFormat, surface_->pixels, surface_->pitch, kFormat,
                      frame.pixels.data(), frame.stride * kPixelBytes);
    return frame;
  }

  void present() override {
    if (surface_ == nullptr) return;
    if (!is_native()) {
      SDL_ConvertPixels(staging_.width, staging_.height, kFormat, staging_.pixels.data(),
                        staging_.stride * kPixelBytes, surface_->format->format, surface_->pixels,
                        surface_->pitch);
    }
    SDL_UpdateWindowSurface(window_);
  }

 private:
  static constexpr Uint32 kFormat = SDL_PIXELFORMAT_XRGB8888;
  static constexpr int kPixelBytes = sizeof(Pixel);

  [[nodiscard]] bool is_native() const { return surface_->format->format == kFormat; }

  SDL_Window* window_;
  SDL_Surface* surface_ = nullptr;
  Bitmap staging_;  ///< For displays of another depth.
  SoftwarePainter painter_;
};

}  // namespace

void SoftwarePainter::copy(const Image& image, int left, int top, Pixel tint) {
  const Bitmap& source = image.bitmap();
  const PixelBox whole{left, top, left + source.stride, top + source.height};
  const PixelBox shown = whole.within(clip_);
  if (shown.empty()) return;
  if (shown == whole && tint == kNoTint && source.stride <= kWidestPlainCopy) {
    return blend_bitmap(pixels_ + top * stride_ + left, stride_, source);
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
  if (clip_.empty()) return;
  // How far the source moves for a pixel across and a pixel down, from the first three corners.
  const Corner& origin = corners[0];
  const Corner a{corners[1].position - origin.position, corners[1].source - origin.source};
  const Corner b{corners[2].position - origin.position, corners[2].source - origin.source};
  const float area = a.position.x * b.position.y - a.position.y * b.position.x;
  if (image != nullptr && std::abs(area) < kLeastArea) return;
  const float inverse = image != nullptr ? 1 / area : 0;
  const Vec2 per_column = (a.source * b.position.y - b.source * a.position.y) * inverse;
  const Vec2 per_row = (b.source * a.position.x - a.source * b.position.x) * inverse;

  Interval down;
  for (const Corner& corner : corners) down.include(corner.position.y);
  const int end = first_pixel(down.high, clip_.top, clip_.bottom);
  for (int y = first_pixel(down.low, clip_.top, clip_.bottom); y < end; ++y) {
    const float middle = static_cast<float>(y) + 0.5F;
    const Interval across = crossing(corners, middle);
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

Result<std::unique_ptr<Renderer>> make_software_renderer(SDL_Window* window) {
  // Left to itself SDL would present through OpenGL. Only Wayland gives it no other way.
  const bool wayland = std::string_view(SDL_GetCurrentVideoDriver()) == "wayland";
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, wayland ? "1" : "0");
  if (SDL_GetWindowSurface(window) == nullptr) return fail("cannot draw in the window: {}", SDL_GetError());
  return std::make_unique<SoftwareRenderer>(window);
}

}  // namespace wingmate::platform
