#include "client/view/bullets.hpp"

#include <bit>

#include "client/platform/software_painter.hpp"
#include "client/platform/sprites.hpp"
#include "client/view/palette.hpp"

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
/// After a resize, hundreds are wanted at once. A GPU can do without them meanwhile.
constexpr std::size_t kMostTurnsInFrame = 32;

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

std::uint8_t layer_of(pattern::LookId look) { return static_cast<std::uint8_t>(content::look_of(look).size); }

/// A shape is drawn at the compass point `(its flight's + spin) & mask`, which takes no branch.
struct Facing {
  unsigned spin = 0;
  unsigned mask = Compass::kPoints - 1;
};

std::array<Facing, content::kShapeNames.size()> facings_of(const Frame& frame) {
  constexpr double kStarSpinTicks = 100;
  std::array<Facing, content::kShapeNames.size()> facings;
  for (std::size_t shape = 0; shape < facings.size(); ++shape) {
    if (!picture::shows_direction(static_cast<Shape>(shape))) facings[shape].mask = 0;
  }
  facings[static_cast<std::size_t>(Shape::Star)].spin =
      static_cast<unsigned>(Compass::kPoints * frame.cycle(kStarSpinTicks));
  return facings;
}

/// Right to 16,000 pixels either way. Anything beyond stays far out, and never overflows.
int nearest_pixel(float place) {
  constexpr float kLift = 3 << 14;  // Floats near this count in 256ths.
  const unsigned fine = std::bit_cast<unsigned>(place + (kLift + 0.5F)) - std::bit_cast<unsigned>(kLift);
  return static_cast<int>(fine) >> 8;
}

struct Block {
  std::array<int, pattern::kBlockSize> x, y;  ///< In pixels.
  std::array<Compass::Way, pattern::kBlockSize> ways;
};

/// It has no branch, so that compilers work out a block's bullets side by side. gcc does not, once inlined.
[[gnu::noinline]] Block block_of(const Canvas& canvas, picture::BulletSpan span, std::size_t index,
                                 float lag) {
  const pattern::Track& x = span.flights->axes().x[index];
  const pattern::Track& y = span.flights->axes().y[index];
  Block block;
  for (std::size_t i = 0; i < pattern::kBlockSize; ++i) {
    const Vec2 velocity{x.velocity[i], y.velocity[i]};
    const Vec2 pixel =
        canvas.to_pixels(picture::place({x.at[i], y.at[i]}, velocity, lag - static_cast<float>(span.age)));
    block.x[i] = nearest_pixel(pixel.x);
    block.y[i] = nearest_pixel(pixel.y);
    block.ways[i] = Compass::way_of(velocity);
  }
  return block;
}

}  // namespace

void Bullets::draw(const Frame& frame) {
  const PerSeat<bool> spared{harmless_here(frame.picture, 0), harmless_here(frame.picture, 1)};
  if (scale_ != frame.canvas.scale() || colour_blind_ != frame.options.colour_blind || spared_ != spared) {
    spared_ = spared;
    scale_ = frame.canvas.scale();
    colour_blind_ = frame.options.colour_blind;
    uprights_.assign(content::kLookCount, {});
    turned_.assign(content::kLookCount * kAngles, {});
    turned_pixels_ = 0;
  }
  const bool can_wait = frame.canvas.painter().turns_quickly() && !frame.canvas.sprites().is_patient();
  turns_left_ = can_wait ? kMostTurnsInFrame : turned_.size();
  for (Layer& layer : layers_) {
    layer.copies.resize(std::max(layer.copies.size(), frame.picture.bullets.size()));
    layer.end = layer.copies.data();
  }
  for (const picture::BulletSpan& span : frame.picture.bullets.spans) sort_into_layers(frame, span);
  // The largest go first, so that they never hide a smaller one.
  for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
    for (const auto& [look, centre, degrees] : layer->loose) {
      frame.canvas.stretch(upright(frame, look), centre, Vec2{1, 1} * side_with_halo(content::look_of(look)),
                           degrees, {});
    }
    frame.canvas.stamp_all({layer->copies.data(), layer->end});
    layer->loose.clear();
  }
}

void Bullets::sort_into_layers(const Frame& frame, picture::BulletSpan span) {
  constexpr unsigned kPointsPerAngle = Compass::kPoints / kAngles;
  const std::array facings = facings_of(frame);
  const picture::Bullets bullets{{span}, frame.picture.bullets.lag};
  for (std::size_t first = 0, count = span.size(); first < count; first += pattern::kBlockSize) {
    const Block block = block_of(frame.canvas, span, first / pattern::kBlockSize, bullets.lag);
    for (std::size_t i = 0, lanes = std::min(pattern::kBlockSize, count - first); i < lanes; ++i) {
      const pattern::LookId look = span.flights->look(first + i);
      const auto [spin, mask] = facings[static_cast<std::size_t>(content::look_of(look).shape)];
      const unsigned point = (compass_.point_of(block.ways[i]) + spin) & mask;
      const unsigned angle = (point + kPointsPerAngle / 2) / kPointsPerAngle % kAngles;
      const Turned& turned = turned_[look * kAngles + angle];
      if (turned.half_width > 0 || turn(frame, look, angle)) [[likely]] {
        *layers_[turned.layer].end++ = {&turned.image, block.x[i] - turned.half_width,
                                        block.y[i] - turned.half_height};
      } else {
        layers_[layer_of(look)].loose.push_back(
            {look, bullets[first + i].centre, 360.F / Compass::kPoints * static_cast<float>(point)});
      }
    }
  }
}

const Image& Bullets::upright(const Frame& frame, pattern::LookId look) {
  if (uprights_[look].empty()) uprights_[look] = paint_upright(frame, content::look_of(look));
  return uprights_[look];
}

bool Bullets::turn(const Frame& frame, pattern::LookId look, unsigned angle) {
  const float side = side_with_halo(content::look_of(look)) * scale_;
  if (side > kLargestTurnedPixels || turned_pixels_ > kMostTurnedPixels || turns_left_ == 0) return false;
  --turns_left_;
  Bitmap bitmap = even_square(side);
  paint_centred(bitmap, upright(frame, look), {side, side}, static_cast<float>(angle) * 360 / kAngles);
  turned_pixels_ += bitmap.pixels.size();
  const Image image(without_faint_rim(bitmap));
  turned_[look * kAngles + angle] = {image, static_cast<std::int16_t>(image.bitmap().width / 2),
                                     static_cast<std::int16_t>(image.bitmap().height / 2), layer_of(look)};
  return true;
}

}  // namespace wingmate::view
