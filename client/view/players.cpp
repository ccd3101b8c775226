#include "client/view/players.hpp"

#include <utility>

#include "client/view/overdrive.hpp"
#include "client/view/signs.hpp"
#include "shared/core/trig.hpp"

namespace wingmate::view {
namespace {

using picture::Ship;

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
  const Vec2 above = centre - Vec2{0, reach + 14};
  if (rescue > 0) {
    canvas.line(centre, frame.picture.ships[partner].centre, 3, theme::kGood.faded(0.7F).as_light());
    canvas.glow(centre, Vec2{reach, reach} * rescue, theme::kGood.faded(0.7F).as_light());
    draw_dial(canvas, centre, reach - 7, 7, rescue, theme::kGood);
    return draw_tag(canvas, "STAY CLOSE", above, theme::kGood);
  }
  const bool can_help = frame.picture.ships[partner].own && frame.picture.hud.players[partner].in_play();
  draw_tag(canvas, fmt::format("{}{}", can_help ? "RESCUE " : "", seconds_left(wait.left)), above, colour);
}

void draw_muzzle_flash(const Frame& frame, Seat seat, Vec2 muzzle, float size) {
  const float flare = size * (frame.options.flash ? 0.7F + 0.45F * frame.pulse(4, muzzle.x / 40) : 0.85F);
  const float opacity = frame.opacity_of_fire(seat);
  frame.canvas.sprite(ship_sprite("flash", seat), muzzle - Vec2{0, 8 * flare},
                      {.stretch = {flare, flare}, .tint = Rgba{}.faded(opacity).as_light()});
}

/// Light gathers at the nose until the shot leaves.
void draw_charge(const Frame& frame, const Ship& ship, Seat seat) {
  constexpr int kMotes = 10;
  const Vec2 muzzle = ship.centre - Vec2{0, 34};
  const float opacity = frame.opacity_of_fire(seat);
  const Rgba light = theme::kSeatColours[seat].faded(opacity).as_light();
  for (int mote = 0; mote < kMotes; ++mote) {
    const float fallen = std::fmod(2 * ship.charge + 0.37F * static_cast<float>(mote), 1.F);
    const float degrees = 360 * share_of(mote, kMotes);
    frame.canvas.glow(muzzle + heading(degrees) * (58 * (1 - fallen)), {2.5F, 11}, light.faded(2 * fallen),
                      degrees);
  }
  frame.canvas.glow(muzzle, Vec2{1, 1} * (10 + 30 * ship.charge), light);
  frame.canvas.glow(muzzle, Vec2{1, 1} * (4 + 15 * ship.charge), theme::kWhite.faded(opacity).as_light());
  frame.canvas.arc(muzzle, 14 + 36 * (1 - ship.charge), 1.5F, light.faded(ship.charge));
}

void draw_bubble_shield(const Frame& frame, const Ship& ship, Seat seat) {
  constexpr float kRadius = 31;
  constexpr Tick kRunningOutTicks = 60;
  const Vec2 centre = ship.centre;
  const float left = share_of(ship.shield, kRunningOutTicks);
  const Rgba colour = blend(theme::kSeatColours[seat], theme::kWhite, 0.35F).faded(frame.opacity_of(seat));
  frame.canvas.wave(centre, kRadius, 12, colour.faded(left * (0.3F + 0.2F * frame.pulse(30))).as_light());
  frame.canvas.arc(centre, kRadius, 1.5F, colour.faded(0.9F), -180 * left, 360 * left);
}

void draw_ship(const Frame& frame, Seat seat, float bank, std::span<const Vec2> pods) {
  Canvas& canvas = frame.canvas;
  const Ship& ship = frame.picture.ships[seat];
  const Vec2 centre = ship.centre;
  const Rgba colour = theme::kSeatColours[seat];
  if (ship.away) {
    canvas.sprite(ship_sprite(ship.sprite, seat), centre, {.tint = theme::kMuted.faded(0.35F)});
    return draw_tag(canvas, "AWAY", centre - Vec2{0, 32}, theme::kMuted);
  }
  // Its own fire is brightest here, and would hide it.
  canvas.glow(centre, {38, 38}, theme::kInk.faded(0.7F * frame.opacity_of(seat)));
  draw_overdrive_aura(frame, seat);
  const Rgba tint = Rgba{}.faded(ship.ghostly() ? 0.45F : 1).faded(frame.opacity_of(seat));
  const float thrust = 0.85F + 0.25F * frame.pulse(5) - 0.4F * ship.throttle.y;
  const Vec2 nozzle = centre + Vec2{-2 * bank, 16};
  canvas.glow(nozzle + Vec2{0, 8}, {16, 22 * thrust}, colour.faded(0.45F * tint.alpha).as_light());
  canvas.sprite(ship_sprite("flame", seat), nozzle + Vec2{0, 14 * thrust},
                {.stretch = {1, thrust}, .tint = tint});
  platform::SpriteStyle style{.degrees = 6 * bank, .stretch = {1 - 0.22F * std::abs(bank), 1}, .tint = tint};
  if (ship.doom.running() || ship.down) style.tint = theme::kDanger;
  canvas.sprite(ship_sprite(ship.sprite, seat), centre, style);
  for (const Vec2 pod : pods) {
    canvas.sprite(ship_sprite("option", seat), centre + pod, {.tint = tint});
    if (ship.firing) draw_muzzle_flash(frame, seat, centre + pod - Vec2{0, 8}, 0.6F);
  }
  if (ship.firing) draw_muzzle_flash(frame, seat, centre - Vec2{0, 24}, 1.1F);
  if (ship.charge > 0) draw_charge(frame, ship, seat);
  if (ship.shield > 0) draw_bubble_shield(frame, ship, seat);
  if (ship.warp_in > 0) canvas.arc(centre, 20 + static_cast<float>(ship.warp_in), 2, colour.faded(0.6F));
}

/// Four corners round the ship that is flown from this screen.
void draw_own_mark(const Frame& frame, const Ship& ship, Seat seat) {
  constexpr Tick kIntroductionTicks = 4 * kTicksPerSecond;
  const Vec2 centre = ship.centre;
  draw_dashed_ring(frame.canvas, centre, 36, {.filled = 0.27F, .degrees = 45}, theme::kWhite.faded(0.55F));
  const float opacity = share_of(kIntroductionTicks - frame.picture.run_time, kTicksPerSecond);
  draw_tag(frame.canvas, "YOU", centre - Vec2{0, 44}, theme::kSeatColours[seat].faded(opacity));
}

void draw_hitbox(const Frame& frame, const Ship& ship) {
  const Vec2 centre = ship.centre;
  frame.canvas.disc(centre, ship.hit_radius + 3, theme::kInk);
  frame.canvas.disc(centre, ship.hit_radius + 1.5F, theme::kDanger);
  frame.canvas.disc(centre, ship.hit_radius, theme::kWhite);
  draw_dashed_ring(frame.canvas, centre, ship.graze_radius, {3, 0.58F, 360 * frame.cycle(150), 1},
                   theme::kWhite.faded(0.6F));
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

void Players::Pose::follow(const Ship& ship, float ticks) {
  constexpr float kBankPerTick = 0.16F;
  constexpr float kGapKeptPerTick = 0.76F;
  bank = std::clamp(ship.throttle.x, bank - kBankPerTick * ticks, bank + kBankPerTick * ticks);
  // New pods come out of the ship.
  pods.resize(ship.pods.size());
  for (std::size_t i = 0; i < pods.size(); ++i)
    pods[i] = mix(ship.pods[i], pods[i], std::pow(kGapKeptPerTick, ticks));
}

void Players::draw(const Frame& frame) {
  const Picture& picture = frame.picture;
  const double now = picture.stage_time;
  const auto ticks = static_cast<float>(std::abs(now - std::exchange(last_ticks_, now)));
  const Seat on_top = picture.ships[0].own ? 0 : 1;
  for (const Seat seat : {partner_of(on_top), on_top}) {
    const Ship& ship = picture.ships[seat];
    poses_[seat].follow(ship, ticks);
    if (ship.beacon) draw_beacon(frame, *ship.beacon, seat);
    if (!ship.visible) continue;
    draw_ship(frame, seat, poses_[seat].bank, poses_[seat].pods);
    if (picture.only_own(seat) && picture.ships[partner_of(seat)].seated) draw_own_mark(frame, ship, seat);
  }
}

void draw_pickups(const Frame& frame) {
  for (const picture::Pickup& pickup : frame.picture.pickups) {
    if (pickup.was_bullet) {
      const bool turned = frame.pulse(24, pickup.centre.x / 60) > 0.7F;
      frame.canvas.sprite(turned ? "pickups/sliver-turned" : "pickups/sliver", pickup.centre);
      continue;
    }
    if (pickup.glows) {
      frame.canvas.glow(pickup.centre, {28, 24},
                        theme::kWhite.faded(0.15F + 0.25F * frame.pulse(45)).as_light());
    }
    frame.canvas.sprite(fmt::format("pickups/{}", pickup.kind), pickup.centre);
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
