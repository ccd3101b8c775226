// The two things that a renderer must draw, in pixels. `Canvas` builds everything else from them.
#pragma once

#include "client/platform/turn.hpp"

namespace wingmate::platform {

struct Corner {
  Vec2 position;
  Vec2 source;  ///< In the image's pixels.
};

struct Copy {
  const Image* image;
  int left;
  int top;
};

inline constexpr std::size_t kMostCorners = 8;

/// The corners of a whole bitmap, drawn `size` large and turned about its centre.
[[nodiscard]] std::array<Corner, 4> corners_of(const Bitmap& bitmap, Vec2 centre, Vec2 size, float degrees);

class Painter {
 public:
  virtual ~Painter() = default;

  /// Nothing outside `box` is drawn from now on. It lies within the target.
  virtual void clip(PixelBox box) = 0;
  /// Pixel for pixel.
  virtual void copy(const Image& image, int left, int top, Pixel tint) = 0;
  /// In this order, with no tint. They may lie far outside.
  virtual void copy_all(std::span<const Copy> copies) {
    for (const auto& [image, left, top] : copies) copy(*image, left, top, kNoTint);
  }
  /// A convex polygon of 3 to `kMostCorners` corners, cut from `image`, or of plain `tint` if that is null.
  virtual void polygon(std::span<const Corner> corners, const Image* image, Pixel tint) = 0;
  /// Does a frame's share of getting a large image ready. True once drawing it will not hold up a frame.
  virtual bool preload(const Image& /*image*/) { return true; }
  /// Whether a polygon costs no more than a copy.
  [[nodiscard]] virtual bool turns_quickly() const { return false; }
};

/// A painter whose work ends up in a window.
class Renderer {
 public:
  virtual ~Renderer() = default;

  /// Each of these is false if this renderer cannot do it. A turn changes neither drawing nor `capture`.
  virtual bool set_vsync(bool /*on*/) { return false; }
  virtual bool set_turn(Turn /*turn*/) { return false; }

  /// Whether it will never draw again, so that another must take its place.
  [[nodiscard]] virtual bool is_lost() const { return false; }

  /// Starts a frame, and gives its extent.
  virtual PixelBox begin() = 0;
  virtual Painter& painter() = 0;
  /// The frame so far. Its alpha means nothing.
  virtual Bitmap capture() = 0;
  /// Does beforehand what it can of `present`'s work.
  virtual void finish() {}
  virtual void present() = 0;
};

}  // namespace wingmate::platform
