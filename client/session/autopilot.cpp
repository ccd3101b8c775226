#include "client/session/autopilot.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace wingmate::client {
namespace {

namespace button = sim::button;

constexpr float kHomeLine = 530;
/// Like a person, it takes a while from one look at the field to the next.
constexpr Tick kLeastDecisionTicks = 4;
constexpr Tick kMostDecisionTicks = 10;

/// Whether a ship at `offset` from a shield turns it away from a partner on the home line.
bool draws_shield(Vec2 offset) {
  constexpr float kLeastAside = 110;
  constexpr float kFarthest = 300;
  return std::abs(offset.x) > kLeastAside && within(offset, {}, kFarthest);
}

/// Where to be against a target: under it, under one's own twin core, or on its flank to draw its shield.
Vec2 station_for(const sim::Scene& scene, const sim::BasicTarget<const sim::Hull>& target, Seat seat) {
  constexpr Vec2 kFlank{150, 190};
  const bool two = sim::count_in_play(scene.ships) == 2;
  if (target.twins()) {
    // It keeps to its own core until that one is well ahead of the other, so that they fall together.
    const float most_lead = two ? 0.1F : 0.3F;
    const std::array<float, 2>& cores = target.hull.cores;
    const Seat own = two ? seat : scene.ships[seat].position.x < target.position.x ? 0 : 1;
    const bool stays = cores[own] > 0 && cores[own] > cores[partner_of(own)] - most_lead;
    return {target.core_position(stays ? own : partner_of(own)).x, kHomeLine};
  }
  // The second seat is the decoy, unless the first has taken that job.
  if (two && target.armour.guard == content::Guard::Shield && seat == 1 &&
      !draws_shield(scene.ships[0].position - target.position)) {
    return target.position + Vec2{target.position.x > kFieldWidth / 2 + 40 ? -kFlank.x : kFlank.x, kFlank.y};
  }
  const float apart = two ? target.armour.radius * (seat == 0 ? -0.35F : 0.35F) : 0;
  return {target.position.x + apart, kHomeLine};
}

/// The most rewarding place for its distance.
Vec2 choose_goal(const sim::Scene& scene, const content::Content& content, Seat seat) {
  const sim::Ship& ship = scene.ships[seat];
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  if (partner.present() && partner.down()) return partner.position;
  Vec2 goal{partner.present() ? sim::kShipStarts[seat].x : kFieldWidth / 2, kHomeLine};
  float best = std::numeric_limits<float>::lowest();
  const auto weigh = [&](Vec2 place, float worth) {
    const float appeal = worth - length(place - ship.position);
    if (appeal <= best) return;
    best = appeal;
    goal = place;
  };
  sim::for_each_target(scene, content, [&](const auto& target) {
    const Vec2 station = station_for(scene, target, seat);
    const bool own_half = !partner.in_play() || (station.x < kFieldWidth / 2) == (seat == 0);
    if (target.position.y < ship.position.y - 40)
      weigh(station, std::min(target.armour.health, 150.F) + (own_half ? 80.F : 0.F));
  });
  for (const sim::Pickup& pickup : scene.pickups) {
    const bool precious = pickup.kind != content::PickupKind::Gem;
    if (pickup.position.y > kFieldHeight / 2) weigh(pickup.position, precious ? 600 : 120);
  }
  return goal;
}

}  // namespace

sim::Buttons Autopilot::signal(const sim::Ship& ship) {
  if (std::exchange(was_down_, ship.down()) == ship.down()) return 0;
  return ship.down() ? button::kSignalHelp : button::kSignalThanks;
}

/// A late bomb saves both ships, so it spends one on a partner who has none as well.
sim::Buttons Autopilot::bomb(const sim::Ship& ship, const sim::Ship& partner) {
  // At one chance in this many on each tick, it catches about two hits in three.
  constexpr std::uint32_t kReflexOdds = 11;
  const bool needed = ship.doom > 0 || (partner.doom > 0 && partner.bombs == 0);
  if (!needed || ship.bombs == 0 || random_.below(kReflexOdds) != 0) return 0;
  return partner.present() ? button::kBomb | button::kSignalBombing : button::kBomb;
}

sim::Buttons Autopilot::steer(const sim::Scene& scene, const content::Content& content, Seat seat) {
  if (--next_decision_ <= 0) {
    next_decision_ =
        kLeastDecisionTicks + static_cast<Tick>(random_.below(kMostDecisionTicks - kLeastDecisionTicks + 1));
    const Vec2 error{random_.between(-1, 1), random_.between(-1, 1)};
    move_ = dodge(scene, content, seat, choose_goal(scene, content, seat), error);
  }
  return move_.ticks-- > 0 ? move_.buttons : button::kFocus;
}

sim::Buttons Autopilot::fly(const sim::Scene& scene, const content::Content& content, Seat seat) {
  const sim::Phase phase = scene.run.phase;
  if (phase == sim::Phase::GameOver || phase == sim::Phase::Ending) {
    const Tick lingers = phase == sim::Phase::Ending ? 4 * sim::kNoticeTicks : sim::kNoticeTicks;
    return role_ == Role::Leader && scene.run.phase_age >= lingers ? button::kConfirm : 0;
  }
  // It never pauses, so this pause was left to it by a partner who has gone.
  if (scene.run.paused_by == seat) return button::kConfirm;
  if (!sim::in_motion(scene)) return 0;
  const sim::Ship& ship = scene.ships[seat];
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  const sim::Buttons bombing = bomb(ship, partner);
  return steer(scene, content, seat) | bombing | (partner.present() ? signal(ship) : 0) |
         (phase == sim::Phase::Playing ? button::kFire : 0);
}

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
  constexpr std::uint32_t kOddsOtherwise = 600;
  sim::Buttons buttons = wanderer_(shown, seat);
  if (shown == nullptr) return buttons;
  const sim::Ship& ship = shown->scene.ships[seat];
  const sim::Ship& partner = shown->scene.ships[partner_of(seat)];
  if (partner.present() && partner.down()) {
    const Vec2 way = partner.position - ship.position;
    buttons = (buttons & ~button::kHeld) | button::kFire | (way.x < 0 ? button::kLeft : button::kRight) |
              (way.y < 0 ? button::kUp : button::kDown);
  }
  return buttons | (random_.below(ship.doom > 0 ? kOddsWhenHit : kOddsOtherwise) == 0 ? button::kBomb : 0);
}

}  // namespace wingmate::client
