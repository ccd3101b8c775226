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

Bitmap cropped(const Bitmap& bitmap, PixelBox box) {
  Bitmap part(box.right - box.left, box.bottom - box.top);
  for (int y = 0; y < part.height; ++y)
    std::copy_n(&bitmap.at(box.left, box.top + y), part.width, &part.at(0, y));
  return part;
}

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

const Image::Parts Image::kNothing;

Image::Image(Bitmap bitmap) {
  static std::atomic<std::uint64_t> last_id;
  std::vector<Run> runs;
  std::vector<std::uint32_t> first_runs{0};
  for (int y = 0; y < bitmap.height; ++y) {
    for (int x = 0; x < bitmap.stride; x += kRowPadding) {
      Pixel any = 0;
      Pixel all = ~Pixel{0};
      for (const Pixel pixel : std::span(&bitmap.at(x, y), kRowPadding)) {
        any |= pixel;
        all &= pixel;
      }
      if (any == 0) continue;
      const bool opaque = all >> 24 == 0xff;
      const bool extends =
          runs.size() > first_runs.back() && runs.back().right == x && runs.back().opaque == opaque;
      if (!extends) runs.push_back({x, x, opaque});
      runs.back().right += kRowPadding;
    }
    first_runs.push_back(runs.size());
  }
  parts_ =
      std::make_shared<Parts>(Parts{std::move(bitmap), ++last_id, std::move(runs), std::move(first_runs)});
}

}  // namespace wingmate::platform
