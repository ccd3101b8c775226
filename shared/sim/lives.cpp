#include "shared/sim/lives.hpp"

#include <algorithm>

#include "shared/sim/hazards.hpp"
#include "shared/sim/weapons.hpp"

namespace wingmate::sim {
namespace {

constexpr Timer kGrazeRestTicks = 5;

void graze(const Step& step, Seat seat, bool absorbs) {
  Ship& ship = step.scene.ships[seat];
  if (ship.graze_rest > 0) return;
  ship.graze_rest = kGrazeRestTicks;
  ++ship.tally.grazes;
  add_score(step, kGrazeScore);
  charge_gauge(step, seat, absorbs ? kGaugePerAbsorption : kGaugePerGraze);
  if (ship.upgrades.has(Upgrade::Sparks)) fire_spark(step, seat);
  step.emit(absorbs ? EventKind::Absorbed : EventKind::Graze, seat, ship.position);
}

void drain_power(Ship& ship, std::uint8_t amount) { ship.power -= std::min(ship.power, amount); }

void hit(const Step& step, Seat seat) {
  Ship& ship = step.scene.ships[seat];
  step.emit(EventKind::ShipHit, seat, ship.position);
  if (step.scene.rules.endless) {
    ship.shield = kEndlessShieldTicks + 1;
    ship.bombs = std::max(ship.bombs, kStartingBombs);
    forfeit_bonus(step.scene);
  } else {
    ship.doom = kLateBombTicks;
  }
}

void lose_life(const Step& step, Seat seat) {
  Ship& ship = step.scene.ships[seat];
  ++ship.tally.lives_lost;
  drain_power(ship, kPowerPerLevel / 2);
  halve_chain(step);
  ship.bullet_clear = kGuessHorizon;
  ship.bullet_clear_centre = ship.position;
  forfeit_bonus(step.scene);
  step.emit(EventKind::LifeLost, seat, ship.position);
  if (ship.lives == 0) {
    ship.beacon = kBeaconTicks;
    step.emit(EventKind::ShipDown, seat, ship.position);
    return;
  }
  --ship.lives;
  ship.bombs = std::max(ship.bombs, kStartingBombs);
  ship.shield = kRespawnShieldTicks;
}

/// A rescue brings a ship back sooner than its beacon would, and with bombs.
void tend_beacon(const Step& step, Seat seat) {
  Ship& ship = step.scene.ships[seat];
  Ship& partner = step.scene.ships[partner_of(seat)];
  // A beacon is earned by the partner staying alive, so it waits while a bad link keeps the partner safe.
  const bool at_risk = partner.armed();
  ship.rescue = at_risk && within(partner.position, ship.position, kReviveReach) ? ship.rescue + 1 : 0;
  const bool medic = partner.upgrades.has(Upgrade::Medic);
  const bool rescued = ship.rescue >= (medic ? 1 : kRescueTicks);
  if (ship.lives > 0) {
    --ship.lives;  // It was won while the ship was down.
  } else if (!rescued && !(at_risk && runs_out(ship.beacon))) {
    return;
  }
  ship.beacon = ship.rescue = 0;
  ship.shield = kRespawnShieldTicks;
  step.emit(EventKind::Revived, seat, ship.position);
  if (!rescued) return;
  ship.bombs = std::max(ship.bombs, kStartingBombs);
  ++partner.tally.revives;
  if (!medic) drain_power(partner, kPowerPerLevel);
}

}  // namespace

Contact contact_at(const Scene& scene, const content::Content& content, Seat seat, Vec2 place) {
  Contact closest = Contact::Clear;
  const float reach = graze_reach(scene.ships[seat]);
  for_each_hazard_near(scene, content, place, reach, [&](const Hazard& hazard) {
    const float gap = hazard.gap_to(place);
    const bool is_fire = hazard.kind == Hazard::Kind::Bullet || hazard.kind == Hazard::Kind::Laser;
    const bool spared = hazard.spares == seat;
    if (gap < 0 && !spared) closest = Contact::Touching;
    if (gap < reach && is_fire) closest = std::max(closest, spared ? Contact::Absorbing : Contact::Grazing);
  });
  return closest;
}

void judge_ships(const Step& step) {
  for (const Seat seat : kSeats) {
    Ship& ship = step.scene.ships[seat];
    ship.touched = false;
    if (!ship.present()) continue;
    const Contact contact = contact_at(step.scene, step.content, seat, ship.position);
    ship.touched = contact == Contact::Touching;
    if (ship.down() || ship.ghostly() || ship.shield > 0 || ship.doom > 0) continue;
    if (ship.touched) {
      hit(step, seat);
    } else if (contact != Contact::Clear) {
      graze(step, seat, contact == Contact::Absorbing);
    }
  }
}

void step_life(const Step& step, Seat seat) {
  Ship& ship = step.scene.ships[seat];
  runs_out(ship.shield);
  runs_out(ship.graze_rest);
  if (runs_out(ship.bullet_clear)) {
    step.scene.barrage.clear_bullets_within(ship.bullet_clear_centre, kBulletClearRadius);
    explode(step, ExplosionKind::Ripple, ship.bullet_clear_centre, kBulletClearRadius);
  }
  if (ship.down()) tend_beacon(step, seat);
  // While the link is out, a bomb that was pressed in time may still be on its way.
  if (ship.presence == Presence::Flying && runs_out(ship.doom)) lose_life(step, seat);
}

}  // namespace wingmate::sim
