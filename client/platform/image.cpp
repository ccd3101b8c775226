#include "client/platform/image.hpp"

#include <SDL_image.h>

#include <atomic>

#include "client/platform/owned.hpp"

namespace wingmate::platform {

Bitmap::Bitmap(int columns, int rows)
    : width(columns),
      height(rows),
      stride((columns + kRowPadding - 1) / kRowPadding * kRowPadding),
      pixels(static_cast<std::size_t>(stride) * (rows + 1) + kRowPadding) {}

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

Image::Image(Bitmap bitmap, Shade shade) {
  static std::atomic<std::uint64_t> last_id;
  Parts parts{std::move(bitmap), ++last_id, shade, {}, {0}};
  const int corners_across = parts.bitmap.stride / kRowPadding + 1;
  std::vector<std::uint32_t> inked(corners_across);
  parts.inked_before = inked;
  for (int y = 0; y < parts.bitmap.height; ++y) {
    std::uint32_t inked_in_row = 0;
    for (int x = 0; x < parts.bitmap.stride; x += kRowPadding) {
      Pixel any = 0;
      Pixel all = ~Pixel{0};
      for (const Pixel pixel : std::span(&parts.bitmap.at(x, y), kRowPadding)) {
        any |= pixel;
        all &= pixel;
      }
      inked[x / kRowPadding + 1] += inked_in_row += any != 0 ? 1 : 0;
      if (any == 0) continue;
      const bool opaque = all >> 24 == 0xff;
      std::vector<Run>& runs = parts.runs;
      const bool extends =
          runs.size() > parts.first_runs.back() && runs.back().right == x && runs.back().opaque == opaque;
      if (!extends) runs.push_back({x, x, opaque});
      runs.back().right += kRowPadding;
    }
    parts.first_runs.push_back(parts.runs.size());
    if ((y + 1) % kRowPadding == 0 || y + 1 == parts.bitmap.height)
      parts.inked_before.insert(parts.inked_before.end(), inked.begin(), inked.end());
  }
  parts_ = std::make_shared<Parts>(std::move(parts));
}

}  // namespace wingmate::platform
