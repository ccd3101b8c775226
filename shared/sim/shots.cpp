#include "shared/sim/shots.hpp"

#include "shared/core/trig.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

constexpr float kShotRadius = 6;
constexpr float kMuzzleAhead = 8;

/// A row of shots, side by side and fanning out.
struct Volley {
  int shots;
  float spacing;
  float degrees_apart;
  float damage;  ///< Of all its shots together.
};

Volley volley_of(const Ship& ship) {
  const int level = ship.power_level();
  const float damage = 5 + 1.25F * static_cast<float>(level);
  if (ship.kind == ShipKind::Lance) {
    return {2 + level / 2, ship.focused ? 6.F : 13.F, 0, damage * 1.15F};
  }
  return {3 + (level + 1) / 2 * 2, 4, ship.focused ? 1.2F : 6.F, damage * 1.05F};
}

void land_shots(const Step& step, const Target& target) {
  const float reach = target.core_radius() + kShotRadius;
  for (std::size_t core = 0; core < target.hull.cores.size(); ++core) {
    if (target.hull.cores[core] <= 0) continue;
    const Vec2 centre = target.core_position(core);
    for (Shot& shot : step.scene.shots) {
      if (!within(shot.position, centre, reach) || shot.damage == 0) continue;
      strike(step, target, core, shot.seat, shot.damage);
      shot.damage = 0;
      if (target.hull.cores[core] <= 0) break;
    }
  }
}

}  // namespace

void fire_shots(const Step& step, Seat seat) {
  Ship& ship = step.scene.ships[seat];
  if (ship.reload > 0 || ship.ghostly()) return;
  ship.reload = kReloadTicks;
  const Volley volley = volley_of(ship);
  for (int i = 0; i < volley.shots; ++i) {
    const float side = static_cast<float>(2 * i + 1 - volley.shots) / 2;
    step.scene.shots.push_back({ship.position + Vec2{side * volley.spacing, -kMuzzleAhead},
                                heading(side * volley.degrees_apart) * kShotSpeed,
                                volley.damage / static_cast<float>(volley.shots), seat, ship.kind});
  }
  step.emit(EventKind::Shot, seat, ship.position);
}

void step_shots(const Step& step) {
  Shots& shots = step.scene.shots;
  for (Shot& shot : shots) shot.position += shot.velocity;
  for_each_target(step.scene, step.content, [&](const Target& target) { land_shots(step, target); });
  std::erase_if(shots,
                [](const Shot& shot) { return shot.damage == 0 || !on_field(shot.position, kShotRadius); });
}

}  // namespace wingmate::sim
