#include "client/view/players.hpp"

#include <utility>

#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

using picture::Ship;

void draw_tag(Canvas& canvas, std::string_view words, Vec2 centre, Rgba colour) {
  constexpr float kMargin = 30;
  canvas.text(
      words, clamp(centre, {kMargin, 8}, {kFieldWidth - kMargin, kFieldHeight - 8}),
      {.size = 12, .colour = colour, .align = Align::Centre, .bold = true, .spacing = 1, .shadow = true});
}

void draw_shots(const Frame& frame) {
  for (const picture::Shot& shot : frame.picture.shots) {
    frame.canvas.sprite(fmt::format("shots/{}-{}", shot.sprite, shot.seat + 1), shot.centre,
                        {.degrees = shot.degrees});
  }
}

void draw_pickups(const Frame& frame) {
  for (const picture::Pickup& pickup : frame.picture.pickups) {
    if (pickup.glows) {
      frame.canvas.glow(pickup.centre, {28, 24},
                        theme::kWhite.faded(0.15F + 0.25F * frame.pulse(45)).as_light());
    }
    frame.canvas.sprite(fmt::format("pickups/{}", pickup.kind), pickup.centre);
  }
}

void draw_bomb(Canvas& canvas, const picture::Bomb& bomb, Seat seat) {
  constexpr int kShafts = 12;
  const Vec2 centre = bomb.centre;
  const float radius = bomb.radius;
  const float left = bomb.time.share_left();
  const Rgba light = theme::kSeatColours[seat].as_light();
  canvas.wave(centre, radius, 90, light.faded(0.55F));
  canvas.arc(centre, radius, 4, theme::kWhite.faded(0.9F));
  canvas.wave(centre, radius * 0.5F, 40, light.faded(0.5F * left));
  canvas.arc(centre, radius * 0.25F, 2, light.faded(left));
  const float reach = std::min(radius * 0.4F, 170.F);
  for (int shaft = 0; shaft < kShafts; ++shaft) {
    const float degrees = 360 * share_of(shaft, kShafts) + 50 * left;
    canvas.glow(centre + heading(degrees) * reach, {10 * left, reach}, light.faded(left), degrees);
  }
}

void draw_beacon(const Frame& frame, const picture::Beacon& beacon, Seat seat) {
  Canvas& canvas = frame.canvas;
  const auto& [centre, reach, wait, rescue] = beacon;
  const Rgba colour = theme::kSeatColours[seat];
  const float ping = frame.cycle(60);
  canvas.wave(centre, reach * (0.5F + 1.5F * ping), 12, colour.faded(0.6F * (1 - ping)).as_light());
  canvas.arc(centre, reach, 1, colour.faded(0.4F));
  canvas.arc(centre, reach, 3, colour, 0, 360 * wait.share_left());
  canvas.sprite(ship_sprite("beacon", seat), centre, {.degrees = 360 * frame.cycle(300)});
  const Seat partner = partner_of(seat);
  const bool can_help = frame.picture.ships[partner].own && frame.picture.hud.players[partner].in_play();
  draw_tag(canvas, fmt::format("{}{}", can_help ? "REVIVE " : "", seconds_left(wait.left)),
           centre - Vec2{0, reach + 12}, colour);
}

void draw_pods(const Frame& frame, const Ship& ship, Seat seat, Rgba tint) {
  for (const Vec2 pod : ship.pods)
    frame.canvas.sprite(ship_sprite("option", seat), ship.centre + pod, {.tint = tint.faded(0.85F)});
}

void draw_bubble_shield(const Frame& frame, const Ship& ship, Seat seat) {
  constexpr float kRadius = 31;
  constexpr Tick kRunningOutTicks = 60;
  const Vec2 centre = ship.centre;
  const float left = share_of(ship.shield, kRunningOutTicks);
  const Rgba colour = blend(theme::kSeatColours[seat], theme::kWhite, 0.35F);
  frame.canvas.wave(centre, kRadius, 12, colour.faded(left * (0.3F + 0.2F * frame.pulse(30))).as_light());
  frame.canvas.arc(centre, kRadius, 1.5F, colour.faded(0.9F), -180 * left, 360 * left);
}

void draw_ship(const Frame& frame, Seat seat, float bank) {
  Canvas& canvas = frame.canvas;
  const Ship& ship = frame.picture.ships[seat];
  const Vec2 centre = ship.centre;
  const Rgba colour = theme::kSeatColours[seat];
  if (ship.away) {
    canvas.sprite(ship_sprite(ship.sprite, seat), centre, {.tint = theme::kMuted.faded(0.35F)});
    return draw_tag(canvas, "AWAY", centre - Vec2{0, 32}, theme::kMuted);
  }
  const Rgba tint = Rgba{}.faded(ship.ghostly() ? 0.45F : 1);
  const float thrust = 0.85F + 0.25F * frame.pulse(5) - 0.4F * ship.throttle.y;
  const Vec2 nozzle = centre + Vec2{-2 * bank, 16};
  canvas.glow(nozzle + Vec2{0, 8}, {16, 22 * thrust}, colour.faded(0.45F * tint.alpha).as_light());
  canvas.sprite(ship_sprite("flame", seat), nozzle + Vec2{0, 14 * thrust},
                {.stretch = {1, thrust}, .tint = tint});
  platform::SpriteStyle style{.degrees = 6 * bank, .stretch = {1 - 0.22F * std::abs(bank), 1}, .tint = tint};
  if (ship.doom.running() || ship.down) style.tint = theme::kDanger;
  canvas.sprite(ship_sprite(ship.sprite, seat), centre, style);
  draw_pods(frame, ship, seat, tint);
  if (ship.firing) canvas.glow(centre - Vec2{0, 24}, {9, 13}, colour.faded(0.7F).as_light());
  if (ship.shield > 0) draw_bubble_shield(frame, ship, seat);
  if (ship.warp_in > 0) canvas.arc(centre, 20 + static_cast<float>(ship.warp_in), 2, colour.faded(0.6F));
}

/// Four corners round the ship that is flown from this screen.
void draw_own_mark(const Frame& frame, const Ship& ship, Seat seat) {
  constexpr Tick kIntroductionTicks = 4 * kTicksPerSecond;
  const Vec2 centre = ship.centre;
  for (const float degrees : {45.F, 135.F, 225.F, 315.F}) {
    frame.canvas.arc(centre, 36, 1.5F, theme::kWhite.faded(0.55F), degrees - 12, 24);
  }
  const float opacity = share_of(kIntroductionTicks - frame.picture.run_time, kTicksPerSecond);
  draw_tag(frame.canvas, "YOU", centre - Vec2{0, 44}, theme::kSeatColours[seat].faded(opacity));
}

void draw_hitbox(const Frame& frame, const Ship& ship) {
  const Vec2 centre = ship.centre;
  frame.canvas.disc(centre, ship.hit_radius + 3, theme::kInk);
  frame.canvas.disc(centre, ship.hit_radius + 1.5F, theme::kDanger);
  frame.canvas.disc(centre, ship.hit_radius, theme::kWhite);
  for (const float degrees : {0.F, 120.F, 240.F}) {
    frame.canvas.arc(centre, ship.graze_radius, 1, theme::kWhite.faded(0.6F),
                     degrees + 360 * frame.cycle(150), 70);
  }
}

/// A ring closes on the ship for as long as a bomb can still save it.
void draw_doom(const Frame& frame, const Ship& ship) {
  const Vec2 centre = ship.centre;
  const float radius = 14 + 70 * ship.doom.share_left();
  frame.canvas.wave(centre, radius, 26, theme::kDanger.faded(0.8F));
  frame.canvas.arc(centre, radius, 3, theme::kWhite);
  if (ship.has_bomb) draw_tag(frame.canvas, "BOMB!", centre - Vec2{0, 34}, theme::kWhite);
}

void draw_signal(const Frame& frame, const Ship& ship, Seat seat) {
  Canvas& canvas = frame.canvas;
  const auto& [words, shown] = ship.signal;
  const float opacity = fade_in_out(shown.left, shown.length + 2, 8);
  const TextStyle style{
      .size = 13, .colour = theme::kWhite.faded(opacity), .align = Align::Centre, .bold = true};
  const Vec2 size{canvas.measure(words, style) + 14, 20};
  const Vec2 above = ship.centre - Vec2{0, ship.down ? 72.F : 46.F};
  const Vec2 centre = clamp(above, size * 0.5F, Vec2{kFieldWidth, kFieldHeight} - size * 0.5F);
  const Rect bubble = Rect::around(centre, size);
  const Rgba edge = theme::kSeatColours[seat].faded(opacity);
  canvas.fill(bubble, theme::kPanel.faded(0.45F * opacity));
  canvas.outline(bubble, 1, edge);
  canvas.polygon(std::to_array<Vec2>({{centre.x - 5, bubble.bottom()},
                                      {centre.x + 5, bubble.bottom()},
                                      {centre.x, bubble.bottom() + 6}}),
                 edge);
  canvas.text(words, centre, style);
}

}  // namespace

void Players::draw(const Frame& frame) {
  constexpr float kBankPerTick = 0.16F;
  const Picture& picture = frame.picture;
  const double ticks = picture.stage_time;
  const float turn = kBankPerTick * static_cast<float>(std::abs(ticks - std::exchange(last_ticks_, ticks)));
  draw_shots(frame);
  draw_pickups(frame);
  for (const picture::Bomb& bomb : picture.bombs) draw_bomb(frame.canvas, bomb, bomb.seat);
  const Seat on_top = picture.ships[0].own ? 0 : 1;
  for (const Seat seat : {partner_of(on_top), on_top}) {
    const Ship& ship = picture.ships[seat];
    bank_[seat] = std::clamp(ship.throttle.x, bank_[seat] - turn, bank_[seat] + turn);
    if (ship.beacon) draw_beacon(frame, *ship.beacon, seat);
    if (!ship.visible) continue;
    draw_ship(frame, seat, bank_[seat]);
    if (picture.only_own(seat) && picture.ships[partner_of(seat)].seated) draw_own_mark(frame, ship, seat);
  }
}

void draw_ship_marks(const Frame& frame) {
  for (const Seat seat : kSeats) {
    const Ship& ship = frame.picture.ships[seat];
    if (ship.away) continue;
    if (ship.signal.shown.running()) draw_signal(frame, ship, seat);
    if (!ship.visible || !ship.own) continue;
    if (ship.doom.running()) draw_doom(frame, ship);
    if (ship.focused || frame.options.always_hitbox) draw_hitbox(frame, ship);
  }
}

}  // namespace wingmate::view
