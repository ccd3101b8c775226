#include "client/platform/image.hpp"

#include <SDL_image.h>

#include <atomic>

#include "client/platform/owned.hpp"

namespace wingmate::platform {

Bitmap::Bitmap(int columns, int rows)
    : width(columns),
      height(rows),
      stride((columns + kRowPadding - 1) / kRowPadding * kRowPadding),
      pixels(static_cast<std::size_t>(stride) * rows + kRowPadding) {}

Bitmap take_bitmap(SDL_Surface* surface) {
  const Owned<SDL_Surface, SDL_FreeSurface> owned(surface);
  if (!owned || surface->w == 0 || surface->h == 0) return {};
  Bitmap bitmap(surface->w, surface->h);
  const int pitch = bitmap.stride * static_cast<int>(sizeof(Pixel));
  SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                    SDL_PIXELFORMAT_ARGB8888, bitmap.pixels.data(), pitch);
  SDL_PremultiplyAlpha(surface->w, surface->h, SDL_PIXELFORMAT_ARGB8888, bitmap.pixels.data(), pitch,
                       SDL_PIXELFORMAT_ARGB8888, bitmap.pixels.data(), pitch);
  return bitmap;
}

Bitmap rasterise_svg(std::string_view svg, int height) {
  const Owned<SDL_RWops, SDL_RWclose> stream(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
  if (!stream) return {};
  Bitmap bitmap = take_bitmap(IMG_LoadSizedSVG_RW(stream.get(), 0, height));
  // SDL rounds the size up, and a spare clear row would be a seam in a tiled picture.
  if (height > 0) bitmap.height = std::min(bitmap.height, height);
  return bitmap;
}

Image::Image(Bitmap bitmap) : bitmap_(std::move(bitmap)) {
  static std::atomic<std::uint64_t> last_id;
  id_ = ++last_id;
  first_runs_.push_back(0);
  for (int y = 0; y < bitmap_.height; ++y) {
    for (int x = 0; x < bitmap_.stride; x += kRowPadding) {
      Pixel any = 0;
      Pixel all = ~Pixel{0};
      for (const Pixel pixel : std::span(&bitmap_.at(x, y), kRowPadding)) {
        any |= pixel;
        all &= pixel;
      }
      if (any == 0) continue;
      const bool opaque = all >> 24 == 0xff;
      const bool extends =
          runs_.size() > first_runs_.back() && runs_.back().right == x && runs_.back().opaque == opaque;
      if (!extends) runs_.push_back({x, x, opaque});
      runs_.back().right += kRowPadding;
    }
    first_runs_.push_back(runs_.size());
  }
}

}  // namespace wingmate::platform
