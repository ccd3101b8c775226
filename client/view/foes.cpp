#include "client/view/foes.hpp"

#include "client/view/body.hpp"
#include "client/view/bosses.hpp"
#include "client/view/guards.hpp"

namespace wingmate::view {
namespace {

using picture::Foe;

/// No sprite reaches farther than this from its centre.
constexpr float kFoeReach = 320;

/// What takes a while to kill shows how far along that is.
void draw_health(Canvas& canvas, const Foe& foe) {
  const bool large = foe.is_part || foe.radius >= picture::kLargeEnemyRadius;
  if (!large || foe.health == 1 || foe.twin_cores) return;
  const Rect bar = Rect::around(foe.centre - Vec2{0, foe.radius + 14}, {1.5F * foe.radius, 3});
  canvas.fill(bar.inset(-1), theme::kInk.faded(0.7F));
  draw_meter(canvas, bar, foe.health, theme::kDanger);
}

void draw_enemy(const Frame& frame, const Foe& foe) {
  const Body body = body_of(frame, foe);
  draw_body(frame, body);
  draw_flames(frame, body, 0.6F - foe.health);
  draw_guard(frame, foe);
  draw_health(frame.canvas, foe);
}

/// A wreck that can still harm a ship keeps its shape.
void draw_wreck(const Frame& frame, const Foe& foe) {
  if (!foe.solid()) {
    return frame.canvas.sprite(
        "parts/ember", foe.centre,
        {.degrees = 360 * frame.cycle(50), .tint = Rgba{}.faded(foe.ending.share_left())});
  }
  Body body = body_of(frame, foe);
  body.tint = rgb(0xb06448);
  body.heat = 0;
  draw_body(frame, body);
  draw_flames(frame, body, 1);
}

void draw_foe(const Frame& frame, const Foe& foe) {
  switch (foe.state) {
    case Foe::State::Fighting:
      return draw_enemy(frame, foe);
    case Foe::State::Wrecked:
      return draw_wreck(frame, foe);
    case Foe::State::BossFighting:
    case Foe::State::BossBreaking:
    case Foe::State::BossWaiting:
      return draw_boss(frame, foe);
    case Foe::State::BossDying:
      return draw_dying_boss(frame, foe);
  }
}

}  // namespace

void draw_foes(const Frame& frame, Vec2 shake) {
  for (const Foe& foe : frame.picture.foes) {
    if (!on_field(foe.centre, kFoeReach)) continue;
    std::optional<Canvas::Viewport> shaken;
    if (!foe.solid() && shake != Vec2{}) shaken.emplace(frame.canvas, kBeyondField, shake);
    draw_foe(frame, foe);
  }
}

}  // namespace wingmate::view
