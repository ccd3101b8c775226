// Bringing a picture that came as pixels to the size at which it is shown.
#pragma once

#include "client/platform/image.hpp"

namespace wingmate::platform {

/// `argb` has straight alpha, row by row.
[[nodiscard]] Bitmap bitmap_of(std::span<std::uint32_t> argb, int width, int height);

/// Blends neighbours when it enlarges, and takes in every pixel when it shrinks.
[[nodiscard]] Bitmap resized(const Bitmap& bitmap, int width, int height);

}  // namespace wingmate::platform
