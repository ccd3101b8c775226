#include "client/view/bosses.hpp"

#include "client/view/body.hpp"
#include "client/view/explosions.hpp"
#include "client/view/guards.hpp"
#include "client/view/signs.hpp"
#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

using picture::Foe;

constexpr Rgba kAura = rgb(0x9a7cff);
constexpr Rgba kDeathLight = rgb(0xffe2a8).as_light();

/// Slowly turning rings that open out as an attack begins.
void draw_aura(const Frame& frame, Vec2 centre, float radius, float strength) {
  const float reach = (radius * 1.7F + 34) * (0.6F + 0.4F * ease_out(strength));
  const Rgba colour = kAura.faded(0.3F * strength).as_light();
  frame.canvas.wave(centre, reach, 22, colour.faded(0.35F + 0.3F * frame.pulse(150)));
  frame.canvas.arc(centre, reach, 1, colour);
  draw_dashed_ring(frame.canvas, centre, reach + 6, {6, 0.6F, 360 * frame.cycle(900), 3}, colour);
  draw_dashed_ring(frame.canvas, centre, reach + 13, {6, 0.83F, -360 * frame.cycle(1400), 1}, colour);
}

/// Streaks that fall in on a body.
void draw_inrush(const Frame& frame, const Body& body, Rgba light) {
  constexpr int kStreaks = 28;
  Random random(body.id);
  for (int streak = 0; streak < kStreaks; ++streak) {
    const float degrees = random.between(0, 360);
    const float fallen = std::fmod(frame.cycle(28) + random.unit(), 1.F);
    frame.canvas.glow(body.centre + heading(degrees) * ((body.radius + 190) * (1 - fallen * fallen)),
                      {3, 12 + 30 * fallen}, light.faded(2 * fallen), degrees);
  }
}

/// The body in a grid of pieces, which are `apart` times as far from its centre as they belong.
void draw_in_pieces(const Frame& frame, const Body& body, float apart) {
  constexpr int kAcross = 6;
  const float side = std::ceil(body.radius * 0.6F);
  // The outer pieces take in all that lies beyond them.
  const auto edge = [&](int index) {
    const float from_middle = static_cast<float>(index) - kAcross / 2.F;
    return index % kAcross == 0 ? std::copysign(kFieldWidth, from_middle) : from_middle * side;
  };
  Random random(body.id);
  for (int row = 0; row < kAcross; ++row) {
    for (int column = 0; column < kAcross; ++column) {
      const Vec2 home = (Vec2{static_cast<float>(column), static_cast<float>(row)} - Vec2{2.5F, 2.5F}) * side;
      const Vec2 stray = heading(random.between(0, 360)) * (side * 0.7F);
      const Vec2 shift = (home + stray) * (apart - 1);
      const Vec2 corner = body.centre + shift + Vec2{edge(column), edge(row)};
      const Canvas::Viewport piece(
          frame.canvas, {corner.x, corner.y, edge(column + 1) - edge(column), edge(row + 1) - edge(row)},
          shift);
      draw_body(frame, body);
    }
  }
}

/// The old form heats up and bursts, and the new one cools in its place.
void draw_change_of_form(const Frame& frame, const Foe& boss) {
  constexpr float kBurstsAt = 0.45F;
  const float progress = 1 - boss.ending.share_left();
  const float after = share_of(progress - kBurstsAt, 1 - kBurstsAt);
  Body body = body_of(frame, boss);
  Body former = body;
  former.sprite = fmt::format("enemies/{}", boss.former_sprite);
  if (progress < kBurstsAt) {
    former.heat = progress / kBurstsAt;
    draw_body(frame, former);
    draw_inrush(frame, former, kAura.as_light());
  } else {
    body.heat = 1 - after;
    draw_body(frame, body);
    former.tint = Rgba{}.faded(1 - 1.5F * after);
    draw_in_pieces(frame, former, 1 + 2 * ease_out(after));
    draw_shock_ring(frame.canvas, body.centre, body.radius + 260, kAura, after);
  }
  const float glare = 1 - share_of(std::abs(progress - kBurstsAt), 0.25F);
  frame.canvas.glow(body.centre, Vec2{2.2F, 2.2F} * body.radius, theme::kWhite.faded(glare).as_light());
}

/// Shafts of light break out of a dying boss, one after another.
void draw_death_rays(const Frame& frame, const Body& body, float progress, float turn) {
  constexpr int kRays = 14;
  Random random(body.id);
  for (int ray = 0; ray < kRays; ++ray) {
    const float degrees = random.between(0, 360) + turn;
    const float grown = ease_out(share_of(progress - share_of(ray, kRays + 2), 0.2F));
    const float reach = grown * random.between(110, 200);
    frame.canvas.glow(body.centre + heading(degrees) * (reach * 0.6F), {random.between(5, 11), reach},
                      kDeathLight.faded(0.8F), degrees);
  }
}

/// It lists, darkens and falls away into the scenery.
void draw_sinking(const Frame& frame, Body body, float progress) {
  body.degrees = 24 * progress * progress;
  body.stretch = body.stretch * (1 - 0.35F * progress);
  body.tint = blend(body.tint, rgb(0x604850), progress);
  draw_body(frame, body);
  draw_flames(frame, body, 1 + 1.5F * progress);
}

void draw_spinning_out(const Frame& frame, Body body, float progress) {
  body.degrees = 1500 * progress * progress * progress;
  draw_body(frame, body);
  draw_flames(frame, body, 1);
  draw_death_rays(frame, body, progress, body.degrees);
}

/// It cracks, with light behind the cracks, and then flies apart.
void draw_shattering(const Frame& frame, Body body, float progress) {
  const float flown = share_of(progress - 0.55F, 0.45F);
  draw_death_rays(frame, body, progress, 40 * progress);
  frame.canvas.glow(body.centre, Vec2{2, 2} * body.radius, kDeathLight.faded(2 * progress));
  body.tint = body.tint.faded(4 * (1 - flown));
  draw_in_pieces(frame, body, 1 + 0.16F * progress + 1.8F * flown * flown);
}

void draw_imploding(const Frame& frame, Body body, float progress) {
  const float left = 1 - progress * progress * progress;
  body.stretch = {left * left, left};
  body.degrees = -160 * (1 - left);
  body.heat = progress;
  draw_body(frame, body);
  draw_inrush(frame, body, kDeathLight);
  draw_shock_ring(frame.canvas, body.centre, body.radius + 200, kAura, 1 - frame.cycle(36));
  frame.canvas.disc(body.centre, body.radius * 0.3F * progress, rgb(0));
  frame.canvas.arc(body.centre, body.radius * 0.3F * progress, 2, theme::kWhite);
}

void draw_fleeing(const Frame& frame, const Body& body, float progress) {
  const float reach = 40 + 260 * progress;
  for (const float side : {-0.5F, 0.F, 0.5F}) {
    const Vec2 middle = body.centre + Vec2{side * body.radius, body.radius * 0.4F + reach * 0.5F};
    frame.canvas.glow(middle, {body.radius * 0.35F, reach}, kAura.as_light());
    frame.canvas.glow(middle, {body.radius * 0.1F, reach * 0.8F}, kDeathLight);
  }
  draw_body(frame, body);
  draw_flames(frame, body, 0.5F);
}

}  // namespace

void draw_boss(const Frame& frame, const Foe& boss) {
  // A boss fills much of the screen, so it only glimmers under fire.
  constexpr float kHeatShare = 0.25F;
  constexpr Tick kAuraTicks = 45;
  if (!boss.former_sprite.empty()) return draw_change_of_form(frame, boss);
  const bool breaking = boss.state == Foe::State::BossBreaking;
  if (boss.state != Foe::State::BossWaiting) {
    draw_aura(frame, boss.centre, boss.radius,
              breaking ? boss.ending.share_left() : share_of(boss.attack_age, kAuraTicks));
  }
  Body body = body_of(frame, boss);
  body.heat = breaking ? 0.6F * boss.ending.share_left() : kHeatShare * body.heat;
  draw_body(frame, body);
  draw_flames(frame, body, 1 - boss.health / 0.4F);
  draw_guard(frame, boss);
}

void draw_dying_boss(const Frame& frame, const Foe& boss) {
  const float progress = 1 - boss.ending.share_left();
  Body body = body_of(frame, boss);
  if (frame.options.shake) body.centre += heading(Random(boss.ending.left).between(0, 360)) * (3 * progress);
  body.tint = blend({}, rgb(0xe09878), progress * 2);
  body.heat = 0;
  switch (boss.death) {
    case Foe::Death::Sink:
      return draw_sinking(frame, body, progress);
    case Foe::Death::Spin:
      return draw_spinning_out(frame, body, progress);
    case Foe::Death::Shatter:
      return draw_shattering(frame, body, progress);
    case Foe::Death::Implode:
      return draw_imploding(frame, body, progress);
    case Foe::Death::Flee:
      return draw_fleeing(frame, body, progress);
  }
}

void draw_boss_through_bullets(const Frame& frame) {
  constexpr float kFewBullets = 200;
  constexpr float kManyBullets = 900;
  const auto bullets = static_cast<float>(frame.picture.bullets.size());
  const float crowding = share_of(bullets - kFewBullets, kManyBullets - kFewBullets);
  for (const Foe& boss : frame.picture.foes) {
    if (boss.state != Foe::State::BossFighting) continue;
    frame.canvas.sprite(body_of(frame, boss).sprite, boss.centre,
                        {.tint = Rgba{}.faded(0.3F * crowding).as_light()});
    if (boss.immune || boss.screened || boss.twin_cores) continue;
    draw_dial(frame.canvas, boss.centre, boss.radius + 26, 2.5F, boss.health,
              rgb(0xffb0b8).faded(0.4F + 0.3F * crowding).as_light());
  }
}

}  // namespace wingmate::view
