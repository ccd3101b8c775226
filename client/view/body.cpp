#include "client/view/body.hpp"

#include <set>

#include "client/platform/sprites.hpp"
#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

/// A flicker for each shot that lands; or, with flashes off, a steady glow under fire.
float heat_of(const Frame& frame, const picture::Foe& foe) {
  constexpr Tick kFlickerTicks = 4;
  if (!frame.options.flash) return foe.under_fire.running() ? 0.3F : 0;
  return 0.2F * foe.under_fire.share_left() +
         0.45F * share_of(kFlickerTicks - foe.under_fire.age(), kFlickerTicks);
}

}  // namespace

Body body_of(const Frame& frame, const picture::Foe& foe) {
  constexpr Rgba kScorched = rgb(0xe08c78);
  return {.sprite = fmt::format("enemies/{}", foe.sprite),
          .centre = foe.centre,
          .radius = foe.radius,
          .id = foe.id,
          .degrees = foe.degrees,
          .tint = blend({}, kScorched, 1 - foe.health / 0.6F),
          .heat = heat_of(frame, foe)};
}

void draw_layers(const Frame& frame, const Body& body) {
  constexpr double kSpinTicksPerRadius = 12;
  constexpr double kGlowTicks = 90;
  const auto draw_layer = [&](std::string_view name, float degrees, Rgba tint) {
    frame.canvas.sprite(name, body.centre, {.degrees = degrees, .stretch = body.stretch, .tint = tint});
  };
  const float phase = Random(body.id).unit();
  draw_layer(body.sprite + ".spin", 360 * (frame.cycle(kSpinTicksPerRadius * body.radius) + phase),
             body.tint);
  draw_layer(body.sprite, body.degrees, body.tint);
  draw_layer(body.sprite + ".glow", body.degrees,
             Rgba{}.faded(body.tint.alpha * (0.35F + 0.65F * frame.pulse(kGlowTicks, phase))));
  if (body.heat > 0) draw_layer(body.sprite, body.degrees, Rgba{}.faded(body.heat).as_light());
}

void draw_body(const Frame& frame, const Body& body) {
  if (frame.canvas.sprites().has(body.sprite)) return draw_layers(frame, body);
  frame.canvas.disc(body.centre, body.radius, theme::kEdge);
  frame.canvas.arc(body.centre, body.radius, 2, blend(theme::kDanger, theme::kWhite, body.heat));
  frame.canvas.sprite("parts/core", body.centre, {.tint = body.tint});
}

void draw_flames(const Frame& frame, const Body& body, float spread) {
  constexpr float kMostTongues = 7;
  constexpr Rgba kFurnace = rgb(0xff7a2a);
  constexpr Rgba kSoot = rgb(0x16121a);
  Random random(body.id);
  for (int i = 0; i < static_cast<int>(std::ceil(kMostTongues * spread)); ++i) {
    const Vec2 way = heading(random.between(0, 360));
    const Vec2 root = body.centre + way * (body.radius * 0.8F * random.unit());
    const float age = std::fmod(frame.cycle(20) + random.unit(), 1.F);
    const float girth = std::min(6 + body.radius * 0.3F, 20.F);
    const float size = girth * (1 - age * 0.6F);
    frame.canvas.glow(root - Vec2{0, girth * (1 + 2 * age)}, Vec2{1, 1.3F} * (girth * (0.7F + age)),
                      kSoot.faded(fade_in_out(age, 1.F, 0.5F) * 0.7F));
    frame.canvas.glow(root - Vec2{0, age * size * 2}, {size, size * 1.5F},
                      blend(theme::kGold, kFurnace, age * 2).faded(0.8F * (1 - age)).as_light());
  }
}

void prepare_bodies(Canvas& canvas, std::string_view folder, std::span<const std::string_view> sprites) {
  for (const std::string_view sprite : std::set(sprites.begin(), sprites.end())) {
    for (const std::string_view layer : {"", ".spin", ".glow"})
      canvas.sprites().prepare(fmt::format("{}/{}{}", folder, sprite, layer), canvas.scale());
  }
}

}  // namespace wingmate::view
