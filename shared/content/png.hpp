// Reading a stranger's PNG, with libpng.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "shared/core/result.hpp"

namespace wingmate::content {

inline constexpr int kMostPictureSide = 4096;

struct PictureSize {
  int width = 0;
  int height = 0;
};

struct Pixels {
  PictureSize size;
  std::vector<std::uint32_t> argb;  ///< Row by row, with straight alpha.
};

/// Decodes no pixel. An error from either function follows the file's name: "is damaged: ...".
[[nodiscard]] Result<PictureSize> measure_png(std::string_view bytes);
[[nodiscard]] Result<Pixels> decode_png(std::string_view bytes);

}  // namespace wingmate::content
