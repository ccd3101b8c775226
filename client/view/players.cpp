#include "client/view/players.hpp"

#include "shared/core/trig.hpp"
#include "shared/sim/bombs.hpp"
#include "shared/sim/lives.hpp"

namespace wingmate::view {
namespace {

constexpr auto kSignalWords = std::to_array<std::string_view>({"Help!", "Bombing!", "Thanks!"});

std::string seat_sprite(std::string_view part, Seat seat) {
  return fmt::format("ships/{}-{}", part, seat + 1);
}

void draw_tag(Canvas& canvas, std::string_view words, Vec2 centre, Rgba colour) {
  constexpr float kMargin = 30;
  canvas.text(
      words, clamp(centre, {kMargin, 8}, {kFieldWidth - kMargin, kFieldHeight - 8}),
      {.size = 12, .colour = colour, .align = Align::Centre, .bold = true, .spacing = 1, .shadow = true});
}

void draw_shots(const Frame& frame) {
  for (const sim::Shot& shot : frame.picture.scene.shots) {
    frame.canvas.sprite(
        fmt::format("shots/{}-{}", sim::kShipNames[static_cast<std::size_t>(shot.kind)], shot.seat + 1),
        frame.place(shot.position, shot.velocity), {.degrees = bearing(shot.velocity)});
  }
}

void draw_pickups(const Frame& frame) {
  for (const sim::Pickup& pickup : frame.picture.scene.pickups) {
    const Vec2 centre = frame.place(pickup.position, pickup.velocity);
    if (pickup.kind != content::PickupKind::Gem) {
      frame.canvas.glow(centre, {28, 24}, theme::kWhite.faded(0.15F + 0.25F * frame.pulse(45)).as_light());
    }
    frame.canvas.sprite(
        fmt::format("pickups/{}", content::kPickupNames[static_cast<std::size_t>(pickup.kind)]), centre);
  }
}

void draw_bomb(const Frame& frame, const sim::Ship& ship, Seat seat) {
  constexpr int kShafts = 12;
  if (ship.bomb == 0) return;
  const float age = static_cast<float>(sim::kBombTicks - ship.bomb + 1);
  const float radius = sim::bomb_radius(ship) * (age - frame.lag()) / age;
  const float left = share_of(ship.bomb, sim::kBombTicks);
  const Rgba light = theme::kSeatColours[seat].as_light();
  frame.canvas.wave(ship.bomb_centre, radius, 90, light.faded(0.55F));
  frame.canvas.arc(ship.bomb_centre, radius, 4, theme::kWhite.faded(0.9F));
  frame.canvas.wave(ship.bomb_centre, radius * 0.5F, 40, light.faded(0.5F * left));
  frame.canvas.arc(ship.bomb_centre, radius * 0.25F, 2, light.faded(left));
  const float reach = std::min(radius * 0.4F, 170.F);
  for (int shaft = 0; shaft < kShafts; ++shaft) {
    const float degrees = 360 * share_of(shaft, kShafts) + 50 * left;
    frame.canvas.glow(ship.bomb_centre + heading(degrees) * reach, {10 * left, reach}, light.faded(left),
                      degrees);
  }
}

void draw_beacon(const Frame& frame, const sim::Ship& ship, Seat seat) {
  Canvas& canvas = frame.canvas;
  const Rgba colour = theme::kSeatColours[seat];
  const float ping = frame.cycle(60);
  canvas.wave(ship.position, sim::kReviveReach * (0.5F + 1.5F * ping), 12,
              colour.faded(0.6F * (1 - ping)).as_light());
  canvas.arc(ship.position, sim::kReviveReach, 1, colour.faded(0.4F));
  canvas.arc(ship.position, sim::kReviveReach, 3, colour, 0, 360 * share_of(ship.beacon, sim::kBeaconTicks));
  canvas.sprite(seat_sprite("beacon", seat), ship.position, {.degrees = 360 * frame.cycle(300)});
  const bool can_help =
      frame.picture.own[partner_of(seat)] && frame.picture.confirmed.ships[partner_of(seat)].in_play();
  draw_tag(canvas, fmt::format("{}{}", can_help ? "REVIVE " : "", seconds_left(ship.beacon)),
           ship.position - Vec2{0, sim::kReviveReach + 12}, colour);
}

/// One pod for each level of power. They circle the ship, and close in when it focuses.
void draw_pods(const Frame& frame, const sim::Ship& ship, Seat seat, Rgba tint) {
  const int pods = ship.power_level();
  const Vec2 orbit = ship.focused ? Vec2{27, 22} : Vec2{38, 26};
  for (int pod = 0; pod < pods; ++pod) {
    const Vec2 way = heading(360 * (frame.cycle(130) + share_of(pod, pods)));
    frame.canvas.sprite(seat_sprite("option", seat),
                        frame.picture.ships[seat] + Vec2{way.x * orbit.x, way.y * orbit.y + 2},
                        {.tint = tint.faded(0.85F)});
  }
}

void draw_bubble_shield(const Frame& frame, const sim::Ship& ship, Seat seat) {
  constexpr float kRadius = 31;
  constexpr Tick kRunningOutTicks = 60;
  const Vec2 centre = frame.picture.ships[seat];
  const float left = share_of(ship.shield, kRunningOutTicks);
  const Rgba colour = blend(theme::kSeatColours[seat], theme::kWhite, 0.35F);
  frame.canvas.wave(centre, kRadius, 12, colour.faded(left * (0.3F + 0.2F * frame.pulse(30))).as_light());
  frame.canvas.arc(centre, kRadius, 1.5F, colour.faded(0.9F), -180 * left, 360 * left);
}

void draw_ship(const Frame& frame, Seat seat, float bank) {
  Canvas& canvas = frame.canvas;
  const sim::Ship& ship = frame.picture.scene.ships[seat];
  const Vec2 centre = frame.picture.ships[seat];
  const Rgba colour = theme::kSeatColours[seat];
  if (!ship.present()) {
    canvas.sprite(ship_sprite(ship, seat), centre, {.tint = theme::kMuted.faded(0.35F)});
    return draw_tag(canvas, "AWAY", centre - Vec2{0, 32}, theme::kMuted);
  }
  const Rgba tint = Rgba{}.faded(ship.ghostly() ? 0.45F : 1);
  const float thrust =
      0.85F + 0.25F * frame.pulse(5) - 0.4F * std::clamp(ship.velocity.y / sim::kShipSpeed, -1.F, 1.F);
  const Vec2 nozzle = centre + Vec2{-2 * bank, 16};
  canvas.glow(nozzle + Vec2{0, 8}, {16, 22 * thrust}, colour.faded(0.45F * tint.alpha).as_light());
  canvas.sprite(seat_sprite("flame", seat), nozzle + Vec2{0, 14 * thrust},
                {.stretch = {1, thrust}, .tint = tint});
  platform::SpriteStyle style{.degrees = 6 * bank, .stretch = {1 - 0.22F * std::abs(bank), 1}, .tint = tint};
  if (ship.doom > 0 || ship.down()) style.tint = theme::kDanger;
  canvas.sprite(ship_sprite(ship, seat), centre, style);
  draw_pods(frame, ship, seat, tint);
  if (ship.reload + 2 > sim::kReloadTicks)
    canvas.glow(centre - Vec2{0, 24}, {9, 13}, colour.faded(0.7F).as_light());
  if (ship.shield > 0) draw_bubble_shield(frame, ship, seat);
  if (ship.warp_in > 0) canvas.arc(centre, 20 + static_cast<float>(ship.warp_in), 2, colour.faded(0.6F));
}

/// Four corners round the ship that is flown from this screen.
void draw_own_mark(const Frame& frame, Seat seat) {
  constexpr Tick kIntroductionTicks = 4 * kTicksPerSecond;
  const Vec2 centre = frame.picture.ships[seat];
  for (const float degrees : {45.F, 135.F, 225.F, 315.F}) {
    frame.canvas.arc(centre, 36, 1.5F, theme::kWhite.faded(0.55F), degrees - 12, 24);
  }
  const float opacity = share_of(kIntroductionTicks - frame.picture.scene.run.elapsed, kTicksPerSecond);
  draw_tag(frame.canvas, "YOU", centre - Vec2{0, 44}, theme::kSeatColours[seat].faded(opacity));
}

void draw_hitbox(const Frame& frame, Seat seat) {
  const Vec2 centre = frame.picture.ships[seat];
  frame.canvas.disc(centre, sim::kShipRadius + 3, theme::kInk);
  frame.canvas.disc(centre, sim::kShipRadius + 1.5F, theme::kDanger);
  frame.canvas.disc(centre, sim::kShipRadius, theme::kWhite);
  for (const float degrees : {0.F, 120.F, 240.F}) {
    frame.canvas.arc(centre, sim::kShipRadius + sim::kGrazeReach, 1, theme::kWhite.faded(0.6F),
                     degrees + 360 * frame.cycle(150), 70);
  }
}

/// A ring closes on the ship for as long as a bomb can still save it.
void draw_doom(const Frame& frame, const sim::Ship& ship, Seat seat) {
  const Vec2 centre = frame.picture.ships[seat];
  const float radius = 14 + 70 * share_of(ship.doom, sim::kLateBombTicks);
  frame.canvas.wave(centre, radius, 26, theme::kDanger.faded(0.8F));
  frame.canvas.arc(centre, radius, 3, theme::kWhite);
  if (frame.picture.own[seat] && ship.bombs > 0)
    draw_tag(frame.canvas, "BOMB!", centre - Vec2{0, 34}, theme::kWhite);
}

void draw_signal(const Frame& frame, const sim::Ship& ship, Seat seat) {
  Canvas& canvas = frame.canvas;
  const float opacity = fade_in_out(ship.signal_shown, sim::kSignalTicks + 2, 8);
  const std::string_view words = kSignalWords[static_cast<std::size_t>(ship.signal)];
  const TextStyle style{
      .size = 13, .colour = theme::kWhite.faded(opacity), .align = Align::Centre, .bold = true};
  const Vec2 size{canvas.measure(words, style) + 14, 20};
  const Vec2 above = frame.picture.ships[seat] - Vec2{0, ship.down() ? 72.F : 46.F};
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

/// A ship is never shown as lost on a prediction alone.
bool ship_shows(const client::ShownScene& picture, Seat seat) {
  return picture.scene.ships[seat].seated() &&
         !(picture.scene.ships[seat].down() && picture.confirmed.ships[seat].down());
}

}  // namespace

void Players::draw(const Frame& frame) {
  constexpr float kBankPerTick = 0.16F;
  const client::ShownScene& picture = frame.picture;
  const auto turn =
      kBankPerTick * static_cast<float>(std::abs(frame.ticks() - std::exchange(last_ticks_, frame.ticks())));
  draw_shots(frame);
  draw_pickups(frame);
  for (const Seat seat : kSeats) draw_bomb(frame, picture.scene.ships[seat], seat);
  const Seat on_top = picture.own[0] ? 0 : 1;
  for (const Seat seat : {partner_of(on_top), on_top}) {
    const float lean = std::clamp(picture.scene.ships[seat].velocity.x / sim::kShipSpeed, -1.F, 1.F);
    bank_[seat] = std::clamp(lean, bank_[seat] - turn, bank_[seat] + turn);
    const sim::Ship& confirmed = picture.confirmed.ships[seat];
    if (confirmed.seated() && confirmed.down()) draw_beacon(frame, confirmed, seat);
    if (!ship_shows(picture, seat)) continue;
    draw_ship(frame, seat, bank_[seat]);
    const Seat partner = partner_of(seat);
    if (picture.own[seat] && !picture.own[partner] && picture.scene.ships[partner].seated())
      draw_own_mark(frame, seat);
  }
}

void draw_ship_marks(const Frame& frame) {
  for (const Seat seat : kSeats) {
    const sim::Ship& ship = frame.picture.scene.ships[seat];
    if (!ship.present()) continue;
    if (ship.signal_shown > 0) draw_signal(frame, ship, seat);
    if (!ship_shows(frame.picture, seat) || !frame.picture.own[seat]) continue;
    if (ship.doom > 0) draw_doom(frame, ship, seat);
    if (ship.focused || frame.options.always_hitbox) draw_hitbox(frame, seat);
  }
}

}  // namespace wingmate::view
