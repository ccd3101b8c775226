#include "shared/sim/shots.hpp"

#include <algorithm>
#include <optional>

#include "shared/core/trig.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

void home_in(const Step& step, Shot& shot) {
  std::optional<Vec2> nearest;
  for_each_core(step.scene, step.content, [&](const Target& target, std::size_t core) {
    const Vec2 offset = target.core_position(core) - shot.position;
    if (!nearest || length_squared(offset) < length_squared(*nearest)) nearest = offset;
  });
  const float wanted = nearest ? bearing(*nearest) : 0;
  shot.velocity = heading(turn_towards(bearing(shot.velocity), wanted, shot.homing)) * length(shot.velocity);
}

void burst(const Step& step, const Shot& shot, float radius) {
  constexpr float kLeastShown = 40;
  if (radius >= kLeastShown) explode(step, ExplosionKind::Blast, shot.position, radius);
  for_each_core(step.scene, step.content, [&](const Target& target, std::size_t core) {
    if (within(target.core_position(core), shot.position, radius + target.core_radius()))
      strike(step, target, core, {shot.seat, shot.damage, shot.position});
  });
}

void land_shots(const Step& step, const Target& target, std::size_t core) {
  const Vec2 centre = target.core_position(core);
  for (Shot& shot : step.scene.shots) {
    if (!within(shot.position, centre, target.core_radius() + shot.radius) || shot.life == 0) continue;
    if (shot.burst > 0) {
      burst(step, shot, std::max(shot.burst, shot.radius));
    } else {
      strike(step, target, core, {shot.seat, shot.damage, shot.position});
    }
    const bool killed = target.hull.cores[core] <= 0;
    if (!killed || !shot.pierces) shot.life = 0;
    if (killed) return;
  }
}

}  // namespace

void step_shots(const Step& step) {
  Shots& shots = step.scene.shots;
  for (Shot& shot : shots) {
    if (shot.homing > 0) home_in(step, shot);
    shot.position += shot.velocity;
    runs_out(shot.life);
  }
  for_each_core(step.scene, step.content,
                [&](const Target& target, std::size_t core) { land_shots(step, target, core); });
  std::erase_if(shots,
                [](const Shot& shot) { return shot.life == 0 || !on_field(shot.position, kFieldMargin); });
}

}  // namespace wingmate::sim
