#include "client/view/explosions.hpp"

#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

constexpr Rgba kWhiteHot = rgb(0xfff4d6);
constexpr Rgba kFlame = rgb(0xff9a2e);
constexpr Rgba kCinder = rgb(0xc8321e);
constexpr Rgba kSmoke = rgb(0x1a1420);
/// Larger fireballs would cost more to draw than they add.
constexpr float kLargestFireball = 90;

Rgba fire_colour(float age) {
  return age < 0.3F ? blend(kWhiteHot, kFlame, age / 0.3F) : blend(kFlame, kCinder, (age - 0.3F) / 0.4F);
}

/// Puffs that swell, cool and turn to smoke, each at its own pace.
void draw_fireball(Canvas& canvas, Vec2 centre, float radius, Random random, float age) {
  const int puffs = 6 + static_cast<int>(radius / 8);
  for (int puff = 0; puff < puffs; ++puff) {
    const float own_age = share_of(age, random.between(0.55F, 1));
    const Vec2 way = heading(360 * share_of(puff, puffs) + random.between(0, 50));
    const Vec2 place = centre + way * (radius * random.between(0.3F, 1.35F) * ease_out(own_age));
    const float size = radius * random.between(0.55F, 0.9F) * (0.6F + 0.6F * ease_out(own_age));
    // Smoke hides what is behind it and fire adds to it; one colour does both.
    Rgba colour = blend(fire_colour(own_age), kSmoke, (own_age - 0.55F) / 0.35F);
    colour.alpha = 0.4F + 0.6F * own_age;
    canvas.glow(place, {size, size}, colour.faded(2.2F * (1 - own_age)));
  }
}

void draw_debris(Canvas& canvas, Vec2 centre, float radius, Random random, float age) {
  const int pieces = 3 + static_cast<int>(radius / 6);
  for (int piece = 0; piece < pieces; ++piece) {
    const Vec2 way = heading(random.between(0, 360));
    const Vec2 place =
        centre + way * (radius * random.between(1.2F, 2.6F) * ease_out(age)) + Vec2{0, 22 * age * age};
    const Vec2 half = heading(random.between(-900, 900) * age + bearing(way)) * 2.5F;
    canvas.line(place - half, place + half, 2, blend(kFlame, theme::kEdge, age * 1.5F).faded(2 * (1 - age)));
  }
}

void draw_nova(Canvas& canvas, const picture::Explosion& explosion) {
  constexpr int kEchoes = 6;
  const float age = explosion.age;
  const Vec2 centre = explosion.centre;
  const float left = 1 - age;
  Random random(explosion.seed);
  for (int echo = 0; echo < kEchoes; ++echo) {
    const Vec2 place = centre + heading(360 * share_of(echo, kEchoes)) * (explosion.radius * 0.45F);
    draw_burst(canvas, place, explosion.radius * 0.24F, random.next(),
               share_of(age - 0.05F * static_cast<float>(echo), 0.6F));
  }
  const float core = std::min(explosion.radius, 2 * kLargestFireball) * (0.8F + ease_out(age));
  canvas.glow(centre, {core, core}, fire_colour(age).faded(1.5F * left * left).as_light());
  canvas.glow(centre, {kFieldWidth * ease_out(age), 22 * left}, kWhiteHot.faded(left).as_light());
  draw_shock_ring(canvas, centre, kFieldHeight, kWhiteHot, age);
  draw_shock_ring(canvas, centre, kFieldHeight / 2, kFlame, share_of(age - 0.1F, 0.9F));
  draw_sparks(canvas, {centre, explosion.seed, 90, 460, theme::kGold}, age);
}

/// A charged shot or a well going off: a ball of white light, as wide as what it harms.
void draw_blast(Canvas& canvas, const picture::Explosion& explosion) {
  const auto& [kind, centre, radius, seed, age] = explosion;
  const float left = 1 - age;
  const float core = std::min(radius, 2 * kLargestFireball) * (0.7F + 0.6F * ease_out(age));
  canvas.glow(centre, {core, core}, kWhiteHot.faded(1.4F * left * left * left).as_light());
  canvas.glow(centre, {radius * 2.2F, 9 * left}, kWhiteHot.faded(left).as_light());
  draw_shock_ring(canvas, centre, radius * 1.15F, theme::kWhite, age);
  draw_sparks(canvas, {centre, seed, 24, radius * 1.6F, theme::kGold}, age);
}

}  // namespace

void draw_sparks(Canvas& canvas, const Sparks& sparks, float age) {
  Random random(sparks.seed);
  for (int spark = 0; spark < sparks.count; ++spark) {
    const float degrees = random.between(sparks.from_degrees, sparks.to_degrees);
    const float reach = sparks.reach * random.between(0.4F, 1);
    const float own_age = share_of(age, random.between(0.55F, 1));
    const float left = 1 - own_age;
    canvas.glow(sparks.centre + heading(degrees) * (reach * ease_out(own_age)),
                {2.4F, 3 + reach * 0.16F * left},
                blend(theme::kWhite, sparks.colour, own_age * 3).faded(2 * left).as_light(), degrees);
  }
}

void draw_shock_ring(Canvas& canvas, Vec2 centre, float reach, Rgba colour, float age) {
  if (age <= 0 || age >= 1) return;
  const float radius = reach * ease_out(age);
  const float left = 1 - age;
  canvas.wave(centre, radius, std::min(radius * 0.3F, 50.F), colour.faded(0.45F * left * left).as_light());
  canvas.arc(centre, radius, 1.5F, colour.faded(0.8F * left * left).as_light());
}

void draw_burst(Canvas& canvas, Vec2 centre, float radius, std::uint32_t seed, float age) {
  constexpr float kGlareShare = 0.25F;
  if (age <= 0 || age >= 1) return;
  const float size = std::min(radius + 6, kLargestFireball);
  draw_fireball(canvas, centre, size, Random(seed), age);
  draw_debris(canvas, centre, size, Random(seed + 1), age);
  draw_shock_ring(canvas, centre, size * 2.4F, kFlame.faded(0.7F), age * 2.4F);
  draw_sparks(canvas, {centre, seed + 2, 8 + static_cast<int>(size / 3), size * 3.2F, theme::kGold}, age);
  canvas.glow(centre, Vec2{size, size} * 1.7F, kWhiteHot.faded(1 - age / kGlareShare).as_light());
}

void draw_explosions(const Frame& frame) {
  using Kind = picture::Explosion::Kind;
  for (const picture::Explosion& explosion : frame.picture.explosions) {
    const auto& [kind, centre, radius, seed, age] = explosion;
    if (!on_field(centre, kFieldHeight)) continue;
    if (kind == Kind::Burst) {
      draw_burst(frame.canvas, centre, radius, seed, age);
    } else if (kind == Kind::Ripple) {
      // Grey and thin, since it follows a death, which must not pass for a bomb.
      frame.canvas.arc(centre, radius * ease_out(age), 1.5F, theme::kMuted.faded(1 - age));
    } else if (kind == Kind::Blast) {
      draw_blast(frame.canvas, explosion);
    } else {
      draw_nova(frame.canvas, explosion);
    }
  }
}

}  // namespace wingmate::view
