#include "shared/sim/shots.hpp"

#include <algorithm>
#include <optional>

#include "shared/core/trig.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

void home_in(const Step& step, Shot& shot, const content::Weapon& weapon) {
  std::optional<Vec2> nearest;
  for_each_core(step.scene, step.content, [&](const Target& target, std::size_t core) {
    const Vec2 offset = target.core_position(core) - shot.position;
    if (!nearest || length_squared(offset) < length_squared(*nearest)) nearest = offset;
  });
  const float wanted = nearest ? bearing(*nearest) : 0;
  shot.velocity = heading(turn_towards(bearing(shot.velocity), wanted, weapon.homing)) * weapon.speed;
}

void burst(const Step& step, const Shot& shot, float radius) {
  explode(step, ExplosionKind::Blast, shot.position, radius);
  for_each_core(step.scene, step.content, [&](const Target& target, std::size_t core) {
    if (within(target.core_position(core), shot.position, radius + target.core_radius()))
      strike(step, target, core, {shot.seat, shot.damage, shot.position});
  });
}

void land_shots(const Step& step, const Target& target, std::size_t core) {
  const Vec2 centre = target.core_position(core);
  const float farthest = target.core_radius() + content::kLargestShotRadius;
  for (Shot& shot : step.scene.shots) {
    if (!within(shot.position, centre, farthest) || shot.life == 0) continue;
    const content::Weapon& weapon = step.content.weapons[shot.weapon];
    if (!within(shot.position, centre, target.core_radius() + weapon.radius)) continue;
    if (weapon.burst > 0) {
      burst(step, shot, std::max(weapon.burst, weapon.radius));
    } else {
      strike(step, target, core, {shot.seat, shot.damage, shot.position});
    }
    const bool killed = target.hull.cores[core] <= 0;
    if (!killed || !weapon.pierces) shot.life = 0;
    if (killed) return;
  }
}

}  // namespace

void step_shots(const Step& step) {
  Shots& shots = step.scene.shots;
  for (Shot& shot : shots) {
    if (const content::Weapon& weapon = step.content.weapons[shot.weapon]; weapon.homing > 0)
      home_in(step, shot, weapon);
    shot.position += shot.velocity;
    runs_out(shot.life);
  }
  for_each_core(step.scene, step.content,
                [&](const Target& target, std::size_t core) { land_shots(step, target, core); });
  std::erase_if(shots,
                [](const Shot& shot) { return shot.life == 0 || !on_field(shot.position, kFieldMargin); });
}

}  // namespace wingmate::sim
