#include "client/view/bombs.hpp"

#include "client/platform/sprites.hpp"
#include "client/view/explosions.hpp"
#include "client/view/signs.hpp"
#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

using picture::Bomb;

constexpr Rgba kWhiteLight = theme::kWhite.as_light();

Rgba light_of(const Bomb& bomb) { return theme::kSeatColours[bomb.seat].as_light(); }

/// Below 1 as it runs out, which warns a ship that shelters in it.
float strength_of(const Bomb& bomb) {
  constexpr Tick kFadeTicks = 30;
  return 0.25F + 0.75F * share_of(bomb.time.left, kFadeTicks);
}

/// A wall of light, and slower wheels of feathers behind it.
void draw_ring_bomb(const Frame& frame, const Bomb& bomb) {
  constexpr int kFeathers = 28;
  Canvas& canvas = frame.canvas;
  const Rgba light = light_of(bomb);
  const float left = bomb.time.share_left();
  canvas.wave(bomb.centre, bomb.radius, 110, light.faded(0.75F));
  canvas.arc(bomb.centre, bomb.radius, 5, theme::kWhite);
  for (const auto& [share, turn] : {std::pair{0.52F, 50.F}, {0.27F, -70.F}}) {
    const float radius = bomb.radius * share;
    const float size = std::min(radius * 0.3F, 64.F);
    canvas.arc(bomb.centre, radius, 3, light.faded(2 * left));
    for (int feather = 0; feather < kFeathers; ++feather) {
      const float degrees = 360 * share_of(feather, kFeathers) + turn * left;
      const Vec2 place = bomb.centre + heading(degrees) * (radius - size * 0.6F);
      canvas.glow(place, {size * 0.26F, size}, light.faded(2 * left), degrees + turn / 2);
      canvas.glow(place, {size * 0.08F, size * 0.8F}, kWhiteLight.faded(2 * left), degrees + turn / 2);
    }
  }
}

void draw_column_bomb(const Frame& frame, const Bomb& bomb) {
  constexpr int kStreaks = 22;
  constexpr int kBands = 5;
  Canvas& canvas = frame.canvas;
  const Rgba light = light_of(bomb).faded(strength_of(bomb));
  const Rgba white = kWhiteLight.faded(strength_of(bomb));
  const float x = bomb.centre.x;
  const float half = bomb.radius;
  canvas.fill({x - half, 0, 2 * half, kFieldHeight}, light.faded(0.42F));
  canvas.gradient({x - half * 0.7F, 0, half * 0.7F, kFieldHeight}, white.faded(0.6F), Side::Right);
  canvas.gradient({x, 0, half * 0.7F, kFieldHeight}, white.faded(0.6F), Side::Left);
  canvas.gradient({x - half - 36, 0, 36, kFieldHeight}, light.faded(0.5F), Side::Right);
  canvas.gradient({x + half, 0, 36, kFieldHeight}, light.faded(0.5F), Side::Left);
  for (const float edge : {x - half, x + half}) canvas.fill({edge - 1.5F, 0, 3, kFieldHeight}, white);
  Random random(bomb.seat);
  for (int streak = 0; streak < kStreaks; ++streak) {
    const float across = random.between(-1, 1);
    const float risen = std::fmod(frame.cycle(16 + streak) + random.unit(), 1.F);
    canvas.glow({x + across * half, (kFieldHeight + 160) * (1 - risen) - 80}, {3, 80}, white.faded(0.7F));
  }
  for (int band = 0; band < kBands; ++band) {
    const float risen = (static_cast<float>(band) + frame.cycle(12)) / kBands;
    canvas.glow({x, kFieldHeight * (1 - risen)}, {half * 1.6F, 7}, light);
  }
}

/// Its black heart grows with what it has swallowed.
void draw_well_bomb(const Frame& frame, const Bomb& bomb) {
  constexpr float kSpriteRadius = 128;
  constexpr int kMotes = 30;
  constexpr int kFullMeal = 200;
  Canvas& canvas = frame.canvas;
  const Rgba light = light_of(bomb);
  const float open = ease_out(share_of(bomb.time.left, 16));
  const float heart = bomb.radius * open * (0.15F + 0.08F * share_of(bomb.swallowed, kFullMeal));
  const float stretch = bomb.radius * open / kSpriteRadius;
  canvas.sprite("parts/vortex", bomb.centre,
                {.degrees = -360 * frame.cycle(80), .stretch = {stretch, stretch}, .tint = light});
  draw_dashed_ring(canvas, bomb.centre, bomb.radius,
                   {.count = 12, .filled = 0.8F, .degrees = -360 * frame.cycle(400), .width = 2}, light);
  Random random(bomb.seat);
  for (int mote = 0; mote < kMotes; ++mote) {
    const float fallen = std::fmod(frame.cycle(40) + random.unit(), 1.F);
    const float degrees = random.between(0, 360) - 110 * fallen * fallen;
    canvas.glow(bomb.centre + heading(degrees) * std::lerp(bomb.radius, heart, fallen * fallen),
                {2.5F, 8 + 16 * fallen}, kWhiteLight.faded(2 * fallen), degrees + 50 * fallen);
  }
  canvas.glow(bomb.centre, Vec2{2.4F, 2.4F} * heart, light);
  canvas.glow(bomb.centre, {heart * 4.5F, heart * 0.3F}, kWhiteLight, -12);
  canvas.disc(bomb.centre, heart, rgb(0));
  canvas.arc(bomb.centre, heart, 2.5F, theme::kWhite);
}

void draw_dome_bomb(const Frame& frame, const Bomb& bomb) {
  constexpr float kSpriteRadius = 165;
  Canvas& canvas = frame.canvas;
  const Rgba light = light_of(bomb).faded(strength_of(bomb));
  const float stretch = bomb.radius / kSpriteRadius;
  canvas.sprite("parts/dome", bomb.centre, {.stretch = {stretch, stretch}, .tint = light});
  draw_shock_ring(canvas, bomb.centre, bomb.radius, light, frame.cycle(50));
  canvas.arc(bomb.centre, bomb.radius, 3, blend(light, kWhiteLight, 0.6F));
  draw_dial(canvas, bomb.centre, bomb.radius + 8, 4, bomb.time.share_left(), light);
}

}  // namespace

void draw_bombs(const Frame& frame) {
  for (const Bomb& bomb : frame.picture.bombs) {
    switch (bomb.kind) {
      case Bomb::Kind::Ring:
        draw_ring_bomb(frame, bomb);
        break;
      case Bomb::Kind::Column:
        draw_column_bomb(frame, bomb);
        break;
      case Bomb::Kind::Well:
        draw_well_bomb(frame, bomb);
        break;
      case Bomb::Kind::Dome:
        draw_dome_bomb(frame, bomb);
        break;
    }
  }
}

void prepare_bombs(Canvas& canvas) {
  for (const std::string_view name : {"parts/dome", "parts/vortex"})
    canvas.sprites().prepare(name, canvas.scale());
}

}  // namespace wingmate::view
