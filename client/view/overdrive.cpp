#include "client/view/overdrive.hpp"

#include "client/view/signs.hpp"
#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

/// Plumes of light from a ship's shoulders. A doubled overdrive has twice as many.
void draw_wings(const Frame& frame, Vec2 centre, int plumes, Rgba light) {
  for (int plume = 0; plume < plumes; ++plume) {
    const float share = share_of(plume, plumes);
    const float reach = (52 - 18 * share) * (0.9F + 0.2F * frame.pulse(12, share));
    for (const float side : {-1.F, 1.F}) {
      const float degrees = side * (100 + 66 * share);
      frame.canvas.glow(centre + heading(degrees) * (reach * 0.8F), {8, reach}, light, degrees);
    }
  }
}

/// A ring closes on whoever can double the overdrive, for as long as they can.
void draw_call(const Frame& frame, Seat seat) {
  const picture::Hud& hud = frame.picture.hud;
  const bool alone = !hud.players[partner_of(seat)].in_play();
  if (seat == hud.team.caller && !alone) return;
  const Vec2 centre = frame.picture.ships[seat].centre;
  const float radius = 30 + 60 * hud.team.answer.share_left();
  frame.canvas.wave(centre, radius, 16, theme::kDoubled.faded(0.5F).as_light());
  frame.canvas.arc(centre, radius, 2.5F, theme::kDoubled);
  draw_tag(frame.canvas, alone ? "GRAZE TO DOUBLE" : "ANSWER!", centre - Vec2{0, 58}, theme::kWhite);
}

}  // namespace

void draw_overdrive_rush(const Frame& frame) {
  constexpr float kEdgeWidth = 54;
  const picture::Team& team = frame.picture.hud.team;
  if (!team.overdrive.running()) return;
  const float opacity = fade_in_out(team.overdrive, 12);
  const Rgba edge = theme::kOverdrive.faded(opacity * (team.doubled ? 0.45F : 0.3F)).as_light();
  const Rgba light = overdrive_colour(team.doubled).faded(opacity).as_light();
  frame.canvas.gradient({0, 0, kEdgeWidth, kFieldHeight}, edge, Side::Left);
  frame.canvas.gradient({kFieldWidth - kEdgeWidth, 0, kEdgeWidth, kFieldHeight}, edge, Side::Right);
  Random random(1);
  for (int line = 0; line < (team.doubled ? 36 : 18); ++line) {
    const float x = random.between(0, kFieldWidth);
    const float fallen = std::fmod(frame.cycle(18 + line % 9) + random.unit(), 1.F);
    frame.canvas.gradient({x, (kFieldHeight + 150) * fallen - 150, 1.5F, 150}, light.faded(0.4F),
                          Side::Bottom);
  }
}

void draw_overdrive_aura(const Frame& frame, Seat seat) {
  const picture::Team& team = frame.picture.hud.team;
  const picture::Ship& ship = frame.picture.ships[seat];
  if (!frame.picture.hud.players[seat].in_play()) return;
  const Rgba colour = overdrive_colour(team.doubled);
  if (team.overdrive.running()) {
    draw_wings(frame, ship.centre, team.doubled ? 6 : 3, colour.faded(0.85F).as_light());
    draw_dial(frame.canvas, ship.centre, 27, 2, team.overdrive.share_left(), colour);
    if (team.answer.running()) draw_call(frame, seat);
  } else if (team.gauge == 1 && ship.own) {
    draw_dashed_ring(frame.canvas, ship.centre, 27,
                     {.count = 6, .degrees = 360 * frame.cycle(120), .width = 2},
                     colour.faded(0.55F + 0.45F * frame.pulse(40)));
  }
}

}  // namespace wingmate::view
