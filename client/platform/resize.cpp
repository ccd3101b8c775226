#include "client/platform/resize.hpp"

#include <SDL_surface.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace wingmate::platform {
namespace {

using Channels = std::array<std::uint8_t, sizeof(Pixel)>;

/// The old pixels that make one new one, and the share of each.
struct Taps {
  int first = 0;
  std::vector<float> shares;
};

/// A tent over the old row, as wide as the larger of an old pixel and a new one.
Taps taps_for(int index, int old_count, int new_count) {
  const float step = static_cast<float>(old_count) / static_cast<float>(new_count);
  const float reach = std::max(step, 1.F);
  const float centre = (static_cast<float>(index) + 0.5F) * step - 0.5F;
  Taps taps{std::max(0, static_cast<int>(std::floor(centre - reach)) + 1)};
  float sum = 0;
  for (int old = taps.first; old < old_count && static_cast<float>(old) < centre + reach; ++old)
    sum += taps.shares.emplace_back(reach - std::abs(static_cast<float>(old) - centre));
  for (float& share : taps.shares) share /= sum;
  return taps;
}

Pixel weighted(const Pixel* pixels, std::span<const float> shares) {
  std::array<float, sizeof(Pixel)> sums{0.5F, 0.5F, 0.5F, 0.5F};
  for (const float share : shares) {
    const auto channels = std::bit_cast<Channels>(*pixels++);
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += share * static_cast<float>(channels[i]);
  }
  Channels rounded{};
  std::ranges::transform(sums, rounded.begin(), [](float sum) { return static_cast<std::uint8_t>(sum); });
  return std::bit_cast<Pixel>(rounded);
}

/// Resizes each row, and lays it down as a column. Twice over, that resizes both ways.
Bitmap rows_as_columns(const Bitmap& bitmap, int length) {
  Bitmap turned(bitmap.height, length);
  for (int index = 0; index < length; ++index) {
    const Taps taps = taps_for(index, bitmap.width, length);
    for (int row = 0; row < bitmap.height; ++row)
      turned.at(row, index) = weighted(&bitmap.at(taps.first, row), taps.shares);
  }
  return turned;
}

}  // namespace

Bitmap bitmap_of(std::span<std::uint32_t> argb, int width, int height) {
  constexpr int kBits = 32;
  return take_bitmap(SDL_CreateRGBSurfaceWithFormatFrom(
      argb.data(), width, height, kBits, width * static_cast<int>(sizeof(Pixel)), SDL_PIXELFORMAT_ARGB8888));
}

// SDL's own stretch skips pixels when it shrinks by more than half, which makes fine lines sparkle.
Bitmap resized(const Bitmap& bitmap, int width, int height) {
  if (bitmap.pixels.empty() || (width == bitmap.width && height == bitmap.height)) return bitmap;
  return rows_as_columns(rows_as_columns(bitmap, width), height);
}

}  // namespace wingmate::platform
