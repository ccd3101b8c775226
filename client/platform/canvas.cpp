#include "client/platform/canvas.hpp"

#include "client/platform/sprites.hpp"
#include "shared/core/field.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::platform {
namespace {

/// No window is this large, and whole numbers up to it are exact as floats.
constexpr float kFarthestPixel = 1 << 20;

/// std::floor is slow where the processor may be older than SSE4.
int nearest_pixel(float place) {
  const float raised = place + 0.5F;
  const auto towards_zero = static_cast<int>(raised);
  return towards_zero - static_cast<int>(raised < static_cast<float>(towards_zero));
}

}  // namespace

Canvas::Viewport::Viewport(Canvas& canvas, Rect area, Vec2 origin, float zoom)
    : canvas_(canvas), outer_(canvas.mapping_) {
  const Vec2 low = canvas.to_whole_pixels(area.corner());
  const Vec2 high = canvas.to_whole_pixels({area.right(), area.bottom()});
  const PixelBox box{nearest_pixel(low.x), nearest_pixel(low.y), nearest_pixel(high.x),
                     nearest_pixel(high.y)};
  canvas.map({canvas.to_whole_pixels(origin), outer_.scale * zoom, box.within(outer_.clip)});
}

void Canvas::begin(PixelBox extent, float finger_pixels) {
  const Vec2 pixels{static_cast<float>(std::max(extent.right, 1)),
                    static_cast<float>(std::max(extent.bottom, 1))};
  const float scale = std::min(pixels.x / kFieldWidth, pixels.y / kFieldHeight);
  bounds_ = {0, 0, pixels.x / scale, pixels.y / scale};
  finger_size_ = finger_pixels / scale;
  map({{}, scale, extent});
}

void Canvas::map(const Mapping& mapping) {
  mapping_ = mapping;
  painter_.clip(mapping.clip);
}

Vec2 Canvas::to_whole_pixels(Vec2 point) const {
  const Vec2 pixel =
      clamp(to_pixels(point), {-kFarthestPixel, -kFarthestPixel}, {kFarthestPixel, kFarthestPixel});
  return {std::round(pixel.x), std::round(pixel.y)};
}

bool Canvas::shows(Vec2 pixel, float reach) const {
  const PixelBox& clip = mapping_.clip;
  return pixel.x + reach > static_cast<float>(clip.left) &&
         pixel.x - reach < static_cast<float>(clip.right) && pixel.y + reach > static_cast<float>(clip.top) &&
         pixel.y - reach < static_cast<float>(clip.bottom);
}

void Canvas::paint(std::span<const Corner> corners, const Image* image, Rgba colour) {
  float reach = 0;
  for (const Corner& corner : corners) {
    const Vec2 offset = corner.position - corners[0].position;
    reach = std::max({reach, std::abs(offset.x), std::abs(offset.y)});
  }
  const Pixel tint = colour.packed();
  if (tint != 0 && reach <= 2 * kFarthestPixel && shows(corners[0].position, reach)) {
    painter_.polygon(corners, image, tint);
  }
}

void Canvas::fill(Rect rect, Rgba colour) {
  if (rect.width <= 0 || rect.height <= 0) return;
  const Vec2 low = to_whole_pixels(rect.corner());
  const Vec2 far = to_whole_pixels({rect.right(), rect.bottom()});
  const Vec2 high{std::max(far.x, low.x + 1), std::max(far.y, low.y + 1)};
  paint(std::to_array<Corner>({{low}, {{high.x, low.y}}, {high}, {{low.x, high.y}}}), nullptr, colour);
}

void Canvas::gradient(Rect rect, Rgba colour, Side side) {
  const Vec2 low = to_whole_pixels(rect.corner());
  const Vec2 high = to_whole_pixels({rect.right(), rect.bottom()});
  auto corners = std::to_array<Corner>({{low}, {{high.x, low.y}}, {high}, {{low.x, high.y}}});
  const auto first = static_cast<std::size_t>(side);
  corners[first].source =
      corners[(first + 1) % corners.size()].source = {0, brushes_.ramp().bitmap().size().y};
  paint(corners, &brushes_.ramp(), colour);
}

void Canvas::outline(Rect rect, float width, Rgba colour) {
  // A whole number of pixels makes all four sides equally thick.
  const float thickness = std::max(1.F, std::round(width * scale())) / scale();
  const Rect inner = rect.inset(thickness);
  fill({rect.x, rect.y, rect.width, thickness}, colour);
  fill({rect.x, inner.bottom(), rect.width, thickness}, colour);
  fill({rect.x, inner.y, thickness, inner.height}, colour);
  fill({inner.right(), inner.y, thickness, inner.height}, colour);
}

void Canvas::polygon(std::span<const Vec2> points, Rgba colour) {
  std::array<Corner, kMostCorners> corners;
  if (points.size() < 3 || points.size() > corners.size()) return;
  std::ranges::transform(points, corners.begin(), [&](Vec2 point) { return Corner{to_whole_pixels(point)}; });
  paint(std::span(corners).first(points.size()), nullptr, colour);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Rgba colour) {
  const Image& stroke = brushes_.stroke(width * scale());
  const Vec2 size{length(to - from), std::max(width, 1 / scale()) + 2 / scale()};
  stretch(stroke, mix(from, to, 0.5F), size, bearing(to - from) + 90, colour);
}

void Canvas::disc(Vec2 centre, float radius, Rgba colour) {
  const Image& image = brushes_.disc(radius * scale());
  if (radius * scale() <= Brushes::kLargestPixels) return stamp(image, centre, colour.packed());
  stretch(image, centre, image.bitmap().size() * (radius / Brushes::kLargestPixels), 0, colour);
}

void Canvas::arc(Vec2 centre, float radius, float width, Rgba colour, float from_degrees, float degrees) {
  const float half = std::max(width, 1 / scale()) / 2 + 1 / scale();
  bend(brushes_.stroke(width * scale()), centre, radius - half, radius + half, from_degrees, degrees, colour);
}

void Canvas::wave(Vec2 centre, float radius, float depth, Rgba colour) {
  bend(brushes_.ramp(), centre, radius - depth, radius, 0, 360, colour);
  // The same ramp, facing outwards and very short, smooths the edge.
  bend(brushes_.ramp(), centre, radius + 1.5F / scale(), radius, 0, 360, colour);
}

void Canvas::bend(const Image& image, Vec2 centre, float inner, float outer, float from_degrees,
                  float degrees, Rgba colour) {
  const Vec2 middle = to_pixels(centre);
  if (outer <= 0 || !shows(middle, outer * scale())) return;
  // Enough pieces that no chord strays a quarter of a pixel from the circle.
  const float sweep = std::clamp(degrees, -360.F, 360.F);
  const float pieces =
      std::ceil(std::abs(sweep) / 360 * std::clamp(4.5F * std::sqrt(outer * scale()), 12.F, 256.F));
  const Vec2 bottom{0, image.bitmap().size().y};
  const float near = std::max(inner * scale(), 0.F);
  const float far = outer * scale();
  Vec2 previous = heading(from_degrees);
  for (int piece = 1; piece <= static_cast<int>(pieces); ++piece) {
    const Vec2 next = heading(from_degrees + sweep * static_cast<float>(piece) / pieces);
    paint(std::to_array<Corner>({{middle + previous * far, bottom},
                                 {middle + next * far, bottom},
                                 {middle + next * near},
                                 {middle + previous * near}}),
          &image, colour);
    previous = next;
  }
}

void Canvas::glow(Vec2 centre, Vec2 radii, Rgba colour, float degrees) {
  stretch(brushes_.spot(), centre, radii * 2, degrees, colour);
}

void Canvas::stretch(const Image& image, Vec2 centre, Vec2 size, float degrees, Rgba tint) {
  paint(corners_of(image.bitmap(), to_pixels(centre), size * scale(), degrees), &image, tint);
}

void Canvas::stamp(const Image& image, Vec2 centre, Pixel tint) {
  const Vec2 half = image.bitmap().size() * 0.5F;
  const Vec2 middle = to_pixels(centre);
  if (tint == 0 || image.empty() || !shows(middle, std::max(half.x, half.y))) return;
  painter_.copy(image, nearest_pixel(middle.x - half.x), nearest_pixel(middle.y - half.y), tint);
}

void Canvas::sprite(std::string_view name, Vec2 centre, const SpriteStyle& style) {
  const Sprite* sprite = sprites_.get(name, style.size, scale());
  if (sprite == nullptr) return;
  const Vec2 size = sprite->size * style.size;
  const bool fits = std::abs(sprite->image.bitmap().size().y - size.y * scale()) < 1;
  if (fits && style.degrees == 0 && style.stretch == Vec2{1, 1}) {
    return stamp(sprite->image, centre, style.tint.packed());
  }
  const Vec2 stretched{size.x * style.stretch.x, size.y * style.stretch.y};
  if (style.keeps_pose && !painter_.turns_quickly()) {
    if (const Image* pose = poses_.get(sprite->image, stretched * scale(), style.degrees))
      return stamp(*pose, centre, style.tint.packed());
  }
  stretch(sprite->image, centre, stretched, style.degrees, style.tint);
}

void Canvas::tile(std::string_view name, Vec2 corner, double scrolled, Rgba tint) {
  const Sprite* sprite = sprites_.get(name, 1, scale());
  if (sprite == nullptr) return;
  const Bitmap& bitmap = sprite->image.bitmap();
  // Copies are a whole number of pixels apart, so that no row is missed or drawn twice.
  const int height = std::max(1, nearest_pixel(sprite->size.y * scale()));
  const Vec2 start = to_whole_pixels(corner);
  const auto shift = static_cast<float>(std::fmod(scrolled, sprite->size.y)) / sprite->size.y;
  const int phase = nearest_pixel(start.y + shift * static_cast<float>(height)) - mapping_.clip.top;
  for (int top = mapping_.clip.top + (phase % height - height) % height; top < mapping_.clip.bottom;
       top += height) {
    if (height == bitmap.height) {
      painter_.copy(sprite->image, nearest_pixel(start.x), top, tint.packed());
    } else {
      const Vec2 size{sprite->size.x * scale(), static_cast<float>(height)};
      paint(corners_of(bitmap, Vec2{start.x, static_cast<float>(top)} + size * 0.5F, size, 0), &sprite->image,
            tint);
    }
  }
}

}  // namespace wingmate::platform
