// The vector loops that fill a shape, row by row. Every instruction set gives the same bytes.
#pragma once

#include "client/platform/image.hpp"

namespace wingmate::platform {

/// Some rows of a shape, in a `Bitmap`.
struct Strips {
  /// It is empty unless `left` is less than `right`.
  struct Strip {
    int left;
    int right;
  };

  Pixel* first_row;
  int stride;
  std::span<const Strip> rows;
};

/// Where the strips' pixels fall in an image, whose own first pixel has its centre at (0.5, 0.5).
struct Projection {
  int column = 0;
  Vec2 start;  ///< That of `column`, in the first row.
  Vec2 per_column{1, 0};
  Vec2 per_row{0, 1};

  [[nodiscard]] Vec2 at(int x, int row) const {
    return start + per_column * static_cast<float>(x - column) + per_row * static_cast<float>(row);
  }
};

void fill_with_colour(const Strips& strips, Pixel colour);

/// Samples it bilinearly.
void fill_with_image(const Strips& strips, const Image& image, const Projection& projection, Pixel tint);

/// Works out each pixel of a brush of this size, which is several times as quick as sampling it.
void fill_with_shade(const Strips& strips, Shade shade, Vec2 size, const Projection& projection, Pixel tint);

}  // namespace wingmate::platform
