#include "shared/sim/lives.hpp"

#include <algorithm>

#include "shared/sim/hazards.hpp"
#include "shared/sim/score.hpp"

namespace wingmate::sim {
namespace {

constexpr Timer kGrazeRestTicks = 5;

void graze(const Step& step, Seat seat) {
  Ship& ship = step.scene.ships[seat];
  if (ship.graze_rest > 0) return;
  ship.graze_rest = kGrazeRestTicks;
  ++ship.tally.grazes;
  add_score(step, seat, kGrazeScore);
  step.emit(EventKind::Graze, seat, ship.position);
}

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
  ship.power -= std::min<std::uint8_t>(ship.power, kPowerPerLevel / 2);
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
  constexpr Timer kLeastTicksDown = 20;
  Ship& ship = step.scene.ships[seat];
  Ship& partner = step.scene.ships[partner_of(seat)];
  // A beacon is earned by the partner staying alive, so it waits while a bad link keeps the partner safe.
  const bool at_risk = partner.in_play() && !partner.ghostly();
  const bool rescued = at_risk && ship.beacon < kBeaconTicks - kLeastTicksDown &&
                       within(partner.position, ship.position, kReviveReach);
  if (ship.lives > 0) {
    --ship.lives;  // It was won while the ship was down.
  } else if (!rescued && !(at_risk && runs_out(ship.beacon))) {
    return;
  }
  ship.beacon = 0;
  ship.shield = kRespawnShieldTicks;
  step.emit(EventKind::Revived, seat, ship.position);
  if (!rescued) return;
  ship.bombs = std::max(ship.bombs, kStartingBombs);
  ++partner.tally.revives;
  add_score(step, partner_of(seat), kReviveScore);
}

}  // namespace

Contact contact_at(const Scene& scene, const content::Content& content, Vec2 ship) {
  Contact closest = Contact::Clear;
  for_each_hazard_near(scene, content, ship, kGrazeReach, [&](const Hazard& hazard) {
    const float gap = hazard.gap_to(ship);
    const bool grazes = gap < kGrazeReach && hazard.kind == Hazard::Kind::Bullet;
    closest = std::max(closest, gap < 0 ? Contact::Touching : grazes ? Contact::Grazing : Contact::Clear);
  });
  return closest;
}

void judge_ships(const Step& step) {
  for (const Seat seat : kSeats) {
    Ship& ship = step.scene.ships[seat];
    ship.touched = false;
    if (!ship.present()) continue;
    const Contact contact = contact_at(step.scene, step.content, ship.position);
    ship.touched = contact == Contact::Touching;
    if (ship.down() || ship.ghostly() || ship.shield > 0 || ship.doom > 0) continue;
    if (ship.touched) {
      hit(step, seat);
    } else if (contact == Contact::Grazing) {
      graze(step, seat);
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
