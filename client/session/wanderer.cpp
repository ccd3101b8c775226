#include "client/session/wanderer.hpp"

#include "shared/sim/lives.hpp"

namespace wingmate::client {
namespace {

namespace button = sim::button;

/// Flies to a beacon, and stays beside it.
sim::Buttons keep_beside(Vec2 beacon, Vec2 ship) {
  if (within(ship, beacon, sim::kReviveReach / 2)) return 0;
  return (beacon.x < ship.x ? button::kLeft : button::kRight) |
         (beacon.y < ship.y ? button::kUp : button::kDown);
}

}  // namespace

sim::Buttons Wanderer::operator()(const ShownScene* shown, Seat seat) {
  constexpr Tick kConfirmEvery = 2 * kTicksPerSecond;
  if (shown != nullptr) reckoned_ = shown->scene.ships[seat].position;
  if (--until_change_ <= 0) {
    until_change_ = 6 + static_cast<Tick>(random_.below(25));
    // It heads for somewhere in the lower two thirds of the field, where people fly.
    const Vec2 place{random_.between(0, kFieldWidth), random_.between(kFieldHeight / 3, kFieldHeight)};
    held_ = button::kFire;
    if (random_.below(4) > 0) held_ |= place.x < reckoned_.x ? button::kLeft : button::kRight;
    if (random_.below(2) > 0) held_ |= place.y < reckoned_.y ? button::kUp : button::kDown;
    if (random_.below(4) == 0) held_ |= button::kFocus;
  }
  reckoned_ = sim::fly(reckoned_, held_, {});
  const bool paused = shown != nullptr && shown->scene.run.paused() && shown->scene.run.paused_by != seat;
  return held_ | (++ticks_ % kConfirmEvery == 0 && !paused ? button::kConfirm : 0);
}

sim::Buttons Daredevil::operator()(const ShownScene* shown, Seat seat) {
  // One chance in so many on each tick: it saves about one hit in three, and now and then bombs for nothing.
  constexpr std::uint32_t kOddsWhenHit = 30;
  constexpr std::uint32_t kOddsOfOverdrive = 40;
  constexpr std::uint32_t kOddsOtherwise = 600;
  sim::Buttons buttons = wanderer_(shown, seat);
  if (shown == nullptr) return buttons;
  const sim::Ship& ship = shown->scene.ships[seat];
  const sim::Ship& partner = shown->scene.ships[partner_of(seat)];
  if (partner.present() && partner.down())
    buttons = (buttons & ~button::kHeld) | button::kFire | keep_beside(partner.position, ship.position);
  const auto tap = [&](sim::Buttons which, std::uint32_t odds) {
    if (random_.below(odds) == 0) buttons |= which;
  };
  tap(button::kBomb, ship.doom > 0 ? kOddsWhenHit : kOddsOtherwise);
  const sim::Overdrive& overdrive = shown->scene.overdrive;
  tap(button::kOverdrive, overdrive.ready() || overdrive.answer > 0 ? kOddsOfOverdrive : kOddsOtherwise);
  for (const sim::Buttons signal : {button::kSignalHelp, button::kSignalBombing, button::kSignalThanks})
    tap(signal, 3 * kOddsOtherwise);
  return buttons;
}

}  // namespace wingmate::client
