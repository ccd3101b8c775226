#include "client/view/bullets.hpp"

#include "client/platform/software_painter.hpp"
#include "client/platform/sprites.hpp"
#include "client/view/palette.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

using content::Look;
using content::Shape;
using platform::Bitmap;
using platform::Image;

/// The square that holds a bullet and its halo, against the bullet's own.
constexpr float kHaloShare = 1.6F;
/// How wide each shape's halo is for its length.
constexpr std::array<float, content::kShapeNames.size()> kHaloWidths{1,     1,     0.66F, 0.42F,
                                                                     0.75F, 0.85F, 0.7F,  0.62F};
constexpr float kLargestUprightPixels = 256;
/// Past either limit a bullet is turned as it is drawn.
constexpr float kLargestTurnedPixels = 256;
constexpr std::size_t kMostTurnedPixels = 12 << 20;

void recolour(std::string& svg, std::string_view placeholder, Rgba colour) {
  const std::string code = fmt::format("#{:06x}", colour.packed() & 0xffffff);
  for (std::size_t at = svg.find(placeholder); at != std::string::npos; at = svg.find(placeholder, at + 1)) {
    svg.replace(at, placeholder.size(), code);
  }
}

Bitmap even_square(float side) {
  const int pixels = 2 * std::max(1, static_cast<int>(std::ceil(side / 2 - 0.01F)));
  return {pixels, pixels};
}

void paint_centred(Bitmap& target, const Image& image, Vec2 size, float degrees = 0, Rgba tint = {}) {
  if (image.empty()) return;
  platform::SoftwarePainter(target).polygon(
      platform::corners_of(image.bitmap(), target.size() * 0.5F, size, degrees), &image, tint.packed());
}

/// Without the rim, alike on opposite sides, where the halo is too faint to see. It would cost a third more.
Bitmap without_faint_rim(const Bitmap& bitmap) {
  constexpr platform::Pixel kFaintestAlpha = 5;
  int side = bitmap.width / 2 - 1;
  int top = bitmap.height / 2 - 1;
  for (int y = 0; y < bitmap.height; ++y) {
    for (int x = 0; x < bitmap.width; ++x) {
      if (bitmap.at(x, y) >> 24 < kFaintestAlpha) continue;
      side = std::min({side, x, bitmap.width - 1 - x});
      top = std::min({top, y, bitmap.height - 1 - y});
    }
  }
  return platform::cropped(bitmap, {side, top, bitmap.width - side, bitmap.height - top});
}

float side_with_halo(Look look) { return content::drawn_size(look.size) * kHaloShare; }

/// One of the bullets' sprites, `side` pixels across, in a colour and with a `heart` where it is white.
Image coloured_sprite(Canvas& canvas, std::string_view name, float side, Rgba colour, Rgba heart) {
  std::string svg = canvas.sprites().source(fmt::format("bullets/{}", name));
  recolour(svg, "#ffffff", heart);
  recolour(svg, "#ff00ff", colour);
  recolour(svg, "#ffccff", blend(colour, heart, 0.65F));
  recolour(svg, "#400040", blend(colour, theme::kInk, 0.82F));
  return Image(platform::rasterise_svg(svg, static_cast<int>(std::ceil(side))));
}

/// A bullet in a ship's colour has that colour to its heart, and a frame. A harmless one is hollow and faint.
Image paint_upright(const Frame& frame, Look look) {
  Canvas& canvas = frame.canvas;
  const auto shape = static_cast<std::size_t>(look.shape);
  const std::optional<Seat> spared = content::seat_spared_by(look.colour);
  const bool harmless = harmless_here(frame.picture, spared);
  const Rgba colour = colour_of(look.colour, frame.options.colour_blind);
  const Rgba heart = harmless ? theme::kInk : blend(colour, theme::kWhite, spared ? 0.55F : 1);
  const Rgba tint = Rgba{}.faded(harmless ? 0.42F : 1);
  Bitmap bitmap = even_square(std::min(2 * side_with_halo(look) * canvas.scale(), kLargestUprightPixels));
  const Vec2 size = bitmap.size();
  if (!spared) {
    paint_centred(bitmap, canvas.brushes().spot(), {size.x * kHaloWidths[shape], size.y}, 0, colour);
  } else if (!harmless) {
    const std::string_view name = content::kColourNames[static_cast<std::size_t>(look.colour)];
    paint_centred(bitmap, coloured_sprite(canvas, name, size.y, colour, heart), size);
  }
  paint_centred(bitmap,
                coloured_sprite(canvas, content::kShapeNames[shape], size.y / kHaloShare, colour, heart),
                size * (1 / kHaloShare), 0, tint);
  return Image(std::move(bitmap));
}

}  // namespace

void Bullets::draw(const Frame& frame) {
  constexpr double kStarSpinTicks = 100;
  constexpr float kAnglesPerDegree = kAngles / 360.F;
  const PerSeat<bool> spared{harmless_here(frame.picture, 0), harmless_here(frame.picture, 1)};
  if (scale_ != frame.canvas.scale() || colour_blind_ != frame.options.colour_blind || spared_ != spared) {
    spared_ = spared;
    scale_ = frame.canvas.scale();
    colour_blind_ = frame.options.colour_blind;
    art_.assign(content::kLookCount, {});
    turned_pixels_ = 0;
  }
  const picture::Bullets bullets = frame.picture.bullets;
  const float spin = 360 * frame.cycle(kStarSpinTicks);
  for (std::size_t i = 0, count = bullets.size(); i < count; ++i) {
    const picture::Bullet bullet = bullets[i];
    Art& art = art_of(frame, bullet.look);
    const Shape shape = art.look.shape;
    const bool round = shape == Shape::Orb || shape == Shape::Ring;
    const float degrees = round ? 0 : bearing(bullet.velocity) + (shape == Shape::Star ? spin : 0);
    const unsigned angle = static_cast<unsigned>(std::lrint(degrees * kAnglesPerDegree)) % kAngles;
    if (art.turned[angle].empty()) turn(art, angle);
    Layer& layer = layers_[static_cast<std::size_t>(art.look.size)];
    if (art.turned[angle].empty()) {
      layer.loose.push_back({&art, bullet.centre, degrees});
    } else {
      layer.stamps.emplace_back() = {&art.turned[angle], bullet.centre};
    }
  }
  // The largest go first, so that they never hide a smaller one.
  for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
    for (const auto& [art, centre, degrees] : layer->loose)
      frame.canvas.stretch(art->upright, centre, Vec2{1, 1} * side_with_halo(art->look), degrees, {});
    frame.canvas.stamp_all(layer->stamps);
    layer->loose.clear();
    layer->stamps.clear();
  }
}

inline Bullets::Art& Bullets::art_of(const Frame& frame, pattern::LookId id) {
  Art& art = art_[id];
  if (art.turned.empty()) {
    art.look = content::look_of(id);
    art.upright = paint_upright(frame, art.look);
    art.turned.resize(kAngles);
  }
  return art;
}

void Bullets::turn(Art& art, unsigned angle) {
  const float side = side_with_halo(art.look) * scale_;
  if (side > kLargestTurnedPixels || turned_pixels_ > kMostTurnedPixels) return;
  Bitmap bitmap = even_square(side);
  paint_centred(bitmap, art.upright, {side, side}, static_cast<float>(angle) * 360 / kAngles);
  turned_pixels_ += bitmap.pixels.size();
  art.turned[angle] = Image(without_faint_rim(bitmap));
}

}  // namespace wingmate::view
