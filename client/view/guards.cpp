#include "client/view/guards.hpp"

#include "client/view/signs.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

using picture::Foe;

constexpr Rgba kShieldBlue = rgb(0x8fdcff);
constexpr Rgba kScreenViolet = rgb(0xb9a4ff);
/// Far enough out to show round any sprite.
constexpr float kPlatingStandOff = 18;

/// For a sprite that is a ring round a foe.
platform::SpriteStyle ring_style(float reach, float degrees, Rgba tint) {
  constexpr float kSpriteRadius = 46;
  // Whole sizes only, so that a stage cannot ask for a picture for every radius.
  const float size = std::ceil(reach / kSpriteRadius);
  const float stretch = reach / kSpriteRadius / size;
  return {.size = size, .degrees = degrees, .stretch = {stretch, stretch}, .tint = tint};
}

void draw_shield(const Frame& frame, const picture::Shield& shield, Vec2 centre, float radius) {
  constexpr float kStandOff = 16;
  const float reach = radius + kStandOff;
  const float from = shield.facing - shield.half_arc;
  if (!shield.up)
    return frame.canvas.arc(centre, reach, 1, kShieldBlue.faded(0.3F), from, 2 * shield.half_arc);
  frame.canvas.sprite("parts/shield", centre,
                      ring_style(reach, shield.facing + 180, Rgba{}.faded(0.7F + 0.3F * frame.pulse(40))));
  frame.canvas.arc(centre, reach, 3, theme::kWhite.faded(0.9F), from, 2 * shield.half_arc);
}

void draw_core(const Frame& frame, const picture::Core& core) {
  Canvas& canvas = frame.canvas;
  const bool up = core.health > 0;
  if (up) canvas.glow(core.centre, {38, 38}, theme::kDanger.faded(0.3F + 0.3F * frame.pulse(50)).as_light());
  canvas.sprite(up ? "parts/core" : "parts/core-down", core.centre);
  const float left = up ? core.health : core.regrow.share_left();
  canvas.arc(core.centre, core.radius, 5, theme::kInk.faded(0.7F));
  canvas.arc(core.centre, core.radius, 2.5F, up ? theme::kDanger : theme::kGold, 0, 360 * left);
  if (up || !core.regrow.running()) return;
  canvas.text(std::to_string(seconds_left(core.regrow.left)), core.centre,
              {.size = 20, .colour = theme::kGold, .align = Align::Centre, .bold = true, .shadow = true});
}

/// A bubble over a boss, and the current that each protecting part feeds it.
void draw_screen(const Frame& frame, const Foe& boss) {
  constexpr float kSpriteRadius = 165;
  constexpr int kPulses = 4;
  Canvas& canvas = frame.canvas;
  const Rgba light = kScreenViolet.as_light();
  const float reach = boss.radius * 1.3F + 30;
  canvas.sprite("parts/dome", boss.centre,
                {.stretch = Vec2{1, 1} * (reach / kSpriteRadius), .tint = kScreenViolet});
  canvas.arc(boss.centre, reach, 2, kScreenViolet);
  for (const Foe& part : frame.picture.foes) {
    if (!part.protects || part.state != Foe::State::Fighting) continue;
    const Vec2 rim = approach(boss.centre, part.centre, reach);
    canvas.line(part.centre, rim, 2, light.faded(0.7F));
    for (int pulse = 0; pulse < kPulses; ++pulse) {
      canvas.glow(mix(part.centre, rim, (static_cast<float>(pulse) + frame.cycle(20)) / kPulses), {4, 11},
                  light, bearing(rim - part.centre));
    }
  }
}

/// Corners that say "shoot here".
void draw_part_mark(const Frame& frame, const Foe& part) {
  const Rgba colour = part.protects ? kScreenViolet : theme::kWhite.faded(0.6F);
  const float reach =
      part.radius + 15 + (part.plated ? kPlatingStandOff : 0) + (part.protects ? 3 * frame.pulse(40) : 0);
  for (const float degrees : {45.F, 135.F, 225.F, 315.F})
    draw_chevron(frame.canvas, part.centre + heading(degrees) * reach, degrees, 8, colour);
}

void draw_crossfire(const Frame& frame, const Foe& foe) {
  for (const Seat seat : kSeats) {
    frame.canvas.arc(foe.centre, foe.radius + 7, 2, theme::kSeatColours[seat].faded(0.85F),
                     360 * frame.cycle(50) + 180.F * seat, 110);
  }
}

}  // namespace

void draw_guard(const Frame& frame, const Foe& foe) {
  if (foe.immune) {
    // A ring of grey bars: shots are wasted on it.
    return draw_dashed_ring(frame.canvas, foe.centre, foe.radius + 10,
                            {.count = 16, .filled = 0.7F, .degrees = 360 * frame.cycle(700), .width = 5},
                            theme::kMuted.faded(0.6F));
  }
  if (foe.plated)
    frame.canvas.sprite("parts/plating", foe.centre,
                        ring_style(foe.radius + kPlatingStandOff, 360 * frame.cycle(500), {}));
  if (foe.screened) draw_screen(frame, foe);
  if (foe.is_part) draw_part_mark(frame, foe);
  if (foe.shield) draw_shield(frame, *foe.shield, foe.centre, foe.radius);
  if (foe.twin_cores) {
    for (const picture::Core& core : *foe.twin_cores) draw_core(frame, core);
  } else if (foe.in_crossfire) {
    draw_crossfire(frame, foe);
  }
}

}  // namespace wingmate::view
