// Images that are turned and stretched once, so that software need only copy them from then on.
#pragma once

#include <tuple>

#include "client/platform/image.hpp"
#include "client/platform/recent.hpp"

namespace wingmate::platform {

class Poses {
 public:
  Poses();

  /// To the nearest pixel of `size` and the nearest two degrees. Null if it is too large to keep. The result
  /// lasts until the next call.
  [[nodiscard]] const Image* get(const Image& image, Vec2 size, float degrees);

 private:
  /// By the image's id, the width, the height and the degrees.
  Recent<std::tuple<std::uint64_t, float, float, float>, Image> kept_;
};

}  // namespace wingmate::platform
