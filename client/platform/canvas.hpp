// Drawing in logical units, the same on every renderer and at every window size.
//
// A unit is a field pixel. The canvas is always at least 480 by 640 units, and grows in one direction to
// fill the window. Angles are degrees, clockwise from up. Anything may lie partly or far outside.
#pragma once

#include <array>
#include <string>

#include "client/platform/brushes.hpp"
#include "client/platform/painter.hpp"
#include "client/platform/poses.hpp"
#include "client/platform/typesetter.hpp"

namespace wingmate::platform {

class Sprites;

enum class Align : std::uint8_t { Left, Centre, Right };
enum class Side : std::uint8_t { Top, Right, Bottom, Left };

struct TextStyle {
  float size = 16;
  Rgba colour;
  Align align = Align::Left;
  bool bold = false;
  float spacing = 0;     ///< Added between letters, in scripts that do not join them.
  bool shadow = false;   ///< For text over the field.
  float most_width = 0;  ///< If above 0, wider text is shrunk a little and then cut short with an ellipsis.
};

struct SpriteStyle {
  float size = 1;  ///< Each size is rasterised apart and is sharp. Animate `stretch`, not this.
  float degrees = 0;
  Vec2 stretch{1, 1};
  Rgba tint;  ///< Multiplies it: `Rgba{}.faded(0.5F)` is half transparent.
  /// It is drawn many times with this turn and stretch, and those may be a degree or a pixel out.
  bool keeps_pose = false;
};

class Canvas {
  /// How units become pixels.
  struct Mapping {
    Vec2 origin;
    float scale = 1;
    PixelBox clip;
  };

 public:
  Canvas(Painter& painter, Sprites& sprites, Fonts& fonts)
      : painter_(painter), sprites_(sprites), fonts_(fonts), typesetter_(fonts) {}

  /// While it lives, drawing is clipped to `area`, with (0, 0) at `origin` and magnified by `zoom`.
  class Viewport {
   public:
    Viewport(Canvas& canvas, Rect area, Vec2 origin = {}, float zoom = 1);
    Viewport(const Viewport&) = delete;
    ~Viewport() { canvas_.map(outer_); }

   private:
    Canvas& canvas_;
    Mapping outer_;
  };

  /// Fits the canvas to a new frame of pixels.
  void begin(PixelBox extent, float finger_pixels = 0);

  /// The whole window.
  [[nodiscard]] Rect bounds() const { return bounds_; }
  /// Pixels for each unit.
  [[nodiscard]] float scale() const { return mapping_.scale; }
  [[nodiscard]] Vec2 to_pixels(Vec2 point) const { return mapping_.origin + point * mapping_.scale; }
  /// How large a thing must be for a finger to hit it. It is 0 unless the screen is worked by touch.
  [[nodiscard]] float finger_size() const { return finger_size_; }
  [[nodiscard]] Painter& painter() { return painter_; }
  [[nodiscard]] Sprites& sprites() { return sprites_; }
  [[nodiscard]] const Brushes& brushes() const { return brushes_; }

  void fill(Rect rect, Rgba colour);
  /// Solid at `side`, and clear at the opposite one.
  void gradient(Rect rect, Rgba colour, Side side);
  void outline(Rect rect, float width, Rgba colour);
  /// Convex, of 3 to 8 points, with hard edges.
  void polygon(std::span<const Vec2> points, Rgba colour);
  void line(Vec2 from, Vec2 to, float width, Rgba colour);
  void disc(Vec2 centre, float radius, Rgba colour);
  void arc(Vec2 centre, float radius, float width, Rgba colour, float from_degrees = 0, float degrees = 360);
  /// A ring that is solid at `radius` and fades over `depth` towards the centre.
  void wave(Vec2 centre, float radius, float depth, Rgba colour);
  /// A soft spot; an ellipse, if the radii differ.
  void glow(Vec2 centre, Vec2 radii, Rgba colour, float degrees = 0);

  /// `name` is a path under assets/sprites without ".svg". An unknown one draws nothing.
  void sprite(std::string_view name, Vec2 centre, const SpriteStyle& style = {});
  /// Repeats a sprite down the whole viewport, with one copy's top left corner at `corner`.
  void tile(std::string_view name, Vec2 corner, double scrolled, Rgba tint = {});
  /// An image that is already at this scale, pixel for pixel.
  void stamp(const Image& image, Vec2 centre, Pixel tint = kNoTint);
  /// Thousands of small images whose places are in pixels. It is several times as quick.
  void stamp_all(std::span<const Copy> copies) { painter_.copy_all(copies); }
  void stretch(const Image& image, Vec2 centre, Vec2 size, float degrees, Rgba tint);

  /// One line of UTF-8. `anchor.y` is the middle of its capitals. Returns its width.
  float text(std::string_view utf8, Vec2 anchor, const TextStyle& style = {});
  [[nodiscard]] float measure(std::string_view utf8, const TextStyle& style = {});
  /// How far from the line's left end a caret stands, when it is after `before`, which the line starts with.
  [[nodiscard]] float caret(std::string_view utf8, std::string_view before, const TextStyle& style = {});
  /// Breaks text into lines no wider than `width`, at spaces where it can.
  [[nodiscard]] std::vector<std::string> wrap(std::string_view utf8, float width,
                                              const TextStyle& style = {});

 private:
  void map(const Mapping& mapping);
  [[nodiscard]] Vec2 to_whole_pixels(Vec2 point) const;
  /// Whether anything within `reach` of this pixel could show.
  [[nodiscard]] bool shows(Vec2 pixel, float reach) const;
  void paint(std::span<const Corner> corners, const Image* image, Rgba colour);
  /// Bends an image round `centre`, with its top at the inner radius.
  void bend(const Image& image, Vec2 centre, float inner, float outer, float from_degrees, float degrees,
            Rgba colour);

  Painter& painter_;
  Sprites& sprites_;
  Fonts& fonts_;
  Typesetter typesetter_;
  Brushes brushes_;
  Poses poses_;
  Mapping mapping_;
  Rect bounds_;
  float finger_size_ = 0;
};

}  // namespace wingmate::platform
