#include "shared/sim/ships.hpp"

#include <algorithm>
#include <numbers>

#include "shared/sim/lives.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

constexpr Vec2 kEdgeGap{10, 16};
constexpr Timer kWarpInTicks = 75;
static_assert(kWarpInTicks > 2 * kGuessHorizon,
              "an arrival must be safe until its client has seen it arrive");

void send_signal(const Step& step, Seat seat, Buttons buttons) {
  constexpr Timer kLeastGap = 30;
  Ship& ship = step.scene.ships[seat];
  runs_out(ship.signal_shown);
  for (const Signal signal : {Signal::Help, Signal::Bombing, Signal::Thanks}) {
    const bool pressed = (buttons & (button::kSignalHelp << static_cast<int>(signal))) != 0;
    if (!pressed || ship.signal_shown > kSignalTicks - kLeastGap) continue;
    ship.signal = signal;
    ship.signal_shown = kSignalTicks;
    step.emit(EventKind::Signal, seat, ship.position, static_cast<std::uint32_t>(signal));
  }
}

}  // namespace

int count_in_play(const Ships& ships) { return (ships[0].in_play() ? 1 : 0) + (ships[1].in_play() ? 1 : 0); }

int count_with(const Ships& ships, Upgrade upgrade) {
  return static_cast<int>(std::ranges::count_if(
      ships, [&](const Ship& ship) { return ship.seated() && ship.upgrades.has(upgrade); }));
}

const content::ShipModel& model_of(const Scene& scene, const content::Content& content, Seat seat) {
  return content.ship_offered(scene.rules.first_stage, static_cast<std::size_t>(scene.ships[seat].kind));
}

content::Speeds speeds_of(const Scene& scene, const content::Content& content, Seat seat) {
  constexpr float kAfterburnerFactor = 1.2F;
  content::Speeds speeds = model_of(scene, content, seat).speeds;
  if (scene.ships[seat].upgrades.has(Upgrade::Afterburner)) speeds.free *= kAfterburnerFactor;
  return speeds;
}

Vec2 fly(Vec2 position, Buttons buttons, content::Speeds speeds) {
  const auto held = [&](Buttons which) { return (buttons & which) != 0 ? 1.F : 0.F; };
  const Vec2 way{held(button::kRight) - held(button::kLeft), held(button::kDown) - held(button::kUp)};
  float speed = (buttons & button::kFocus) != 0 ? speeds.focused : speeds.free;
  if (way.x != 0 && way.y != 0) speed /= std::numbers::sqrt2_v<float>;
  return clamp(position + way * speed, kEdgeGap, Vec2{kFieldWidth, kFieldHeight} - kEdgeGap);
}

void seat_ships(const Step& step) {
  for (const Seat seat : kSeats) {
    Ship& ship = step.scene.ships[seat];
    const SeatInput& input = step.input.seats[seat];
    const bool was_seated = ship.seated();
    const bool was_present = ship.present();
    ship.presence = input.presence;
    ship.kind = input.ship;
    if (ship.seated() != was_seated) step.emit(was_seated ? EventKind::Left : EventKind::Joined, seat);
    if (ship.seated() && !was_seated) ship.position = ship.anchor = kShipStarts[seat];
    if (ship.present() && !was_present) ship.warp_in = kWarpInTicks;
  }
}

void step_ships(const Step& step) {
  for (const Seat seat : kSeats) {
    Ship& ship = step.scene.ships[seat];
    const Buttons buttons = ship.present() ? step.input.seats[seat].buttons : 0;
    const Vec2 before = ship.position;
    ship.focused = (buttons & button::kFocus) != 0;
    if (ship.in_play()) {
      // A hit never stops or moves a ship, so a hit that a client guessed wrongly cannot misplace it.
      ship.position = fly(ship.position, buttons, speeds_of(step.scene, step.content, seat));
      runs_out(ship.warp_in);
      if ((buttons & button::kBomb) != 0) launch_bomb(step, seat);
      if ((buttons & button::kOverdrive) != 0) press_overdrive(step, seat);
    }
    ship.velocity = ship.position - before;
    if (!ship.focused) ship.anchor = ship.position;
    ship.firing = ship.armed() && (buttons & button::kFire) != 0;
    runs_out(ship.bomb_rest);
    send_signal(step, seat, buttons);
  }
  // Only once both have had the chance to bomb, so that neither seat is favoured.
  for (const Seat seat : kSeats) step_life(step, seat);
}

}  // namespace wingmate::sim
