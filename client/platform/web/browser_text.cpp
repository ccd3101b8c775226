#include "client/platform/browser_text.hpp"

#include <SDL_surface.h>

#include "shared/system/web/imports.hpp"

namespace wingmate::platform {

float ems_in_browser(const Word& word, bool bold) { return web_text_ems(word.text.c_str(), bold); }

Bitmap written_by_browser(const Word& word, int pixels, bool bold) {
  // Some browsers refuse a wider canvas.
  constexpr float kWidestPixels = 4096;
  const float width = std::min((ems_in_browser(word, bold) + 2) * static_cast<float>(pixels), kWidestPixels);
  SDL_Surface* surface =
      SDL_CreateRGBSurfaceWithFormat(0, static_cast<int>(width), 3 * pixels, 32, SDL_PIXELFORMAT_RGBA32);
  if (surface != nullptr)
    web_text_write(word.text.c_str(), bold, word.right_to_left, pixels, surface->pixels, surface->w,
                   surface->h);
  return take_bitmap(surface);
}

}  // namespace wingmate::platform
