#include "shared/sim/bombs.hpp"

#include <algorithm>

#include "shared/sim/scene.hpp"

namespace wingmate::sim {

namespace {

/// A bomb clears bullets at once, so it must not rest on a guess: on a pickup that the partner may have
/// taken, a rescue that they may have made, or an extra life that their points may have bought.
bool is_beyond_guessing(const Scene& scene, Seat seat) {
  const Sighting& past = scene.sightings.current;
  return past.players() == 1 || (past.could_bomb[seat] && scene.ships[seat].bullet_clear == 0);
}

}  // namespace

void launch_bomb(const Step& step, Seat seat) {
  Ship& ship = step.scene.ships[seat];
  if (ship.bombs == 0 || ship.bomb > 0 || step.scene.run.phase != Phase::Playing) return;
  if (!is_beyond_guessing(step.scene, seat)) return;
  --ship.bombs;
  ++ship.tally.bombs;
  ship.bomb = kBombTicks;
  ship.bomb_centre = ship.position;
  for (Ship& saved : step.scene.ships) {
    saved.doom = 0;
    saved.shield = std::max(saved.shield, &saved == &ship ? kBombShieldTicks : kBombTicks);
  }
  forfeit_bonus(step.scene);
  step.emit(EventKind::Bomb, seat, ship.position);
}

void step_bombs(const Step& step) {
  constexpr float kDamagePerTick = 2.5F;
  for (const Seat seat : kSeats) {
    Ship& ship = step.scene.ships[seat];
    if (ship.bomb == 0) continue;
    // A bomb is never guessed, so it may clear bullets at once.
    const float radius = bomb_radius(ship);
    step.scene.barrage.clear_bullets_within(ship.bomb_centre, radius);
    for_each_target(step.scene, step.content, [&](const Target& target) {
      if (within(target.position, ship.bomb_centre, radius)) blast(step, target, seat, kDamagePerTick);
    });
    runs_out(ship.bomb);
  }
}

}  // namespace wingmate::sim
