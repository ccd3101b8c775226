#include "shared/sim/enemies.hpp"

#include <algorithm>

#include "shared/core/trig.hpp"
#include "shared/sim/scene.hpp"
#include "shared/sim/score.hpp"

namespace wingmate::sim {
namespace {

const content::Spawn& spawn_of(const Step& step, const Enemy& enemy) {
  return step.content.stages[step.scene.run.stage].timeline[enemy.spawn];
}

Vec2 place_on_path(const Step& step, const content::Spawn& spawn, Tick age) {
  const Vec2 place = step.content.paths[spawn.path].at(age) + spawn.shift;
  return spawn.mirrored ? Vec2{kFieldWidth - place.x, place.y} : place;
}

/// Moves the enemy for one tick. False once it has flown its course.
bool fly_on(const Step& step, Enemy& enemy) {
  constexpr float kLeavingMargin = 80;
  const content::Spawn& spawn = spawn_of(step, enemy);
  const std::optional<content::Dive>& dive = step.content.enemies[enemy.kind].dive;
  if (dive && enemy.age >= dive->start) {
    if (enemy.age == dive->start) {
      const Seat seat = pick_target(step.scene, content::Aim::Alternate, {.id = enemy.id});
      enemy.velocity =
          heading(bearing(step.scene.sightings.current.positions[seat] - enemy.position)) * dive->speed;
    }
    enemy.position += enemy.velocity;
    return on_field(enemy.position, kLeavingMargin);
  }
  const Vec2 next = place_on_path(step, spawn, enemy.age);
  enemy.velocity = next - enemy.position;
  enemy.position = next;
  return dive || enemy.age <= step.content.paths[spawn.path].duration();
}

void pay_for(const Step& step, const Enemy& enemy, const content::EnemyKind& kind) {
  constexpr std::uint32_t kWorthShowing = 1000;
  const Seat killer = enemy.hull.last_striker;
  Ship& ship = step.scene.ships[killer];
  const std::uint32_t points =
      kill_score(kind.score, length(ship.position - enemy.position), enemy.hull.in_crossfire());
  ++ship.tally.kills;
  add_score(step, killer, points);
  if (enemy.hull.in_crossfire()) add_score(step, partner_of(killer), points);
  if (points >= kWorthShowing) step.emit(EventKind::Scored, enemy.id, enemy.position, points);
}

}  // namespace

void spawn_enemy(const Step& step, std::uint32_t id, std::uint32_t spawn) {
  if (step.scene.enemies.size() >= kMostEnemies) return;
  Enemy enemy{.id = id, .spawn = spawn};
  enemy.kind = spawn_of(step, enemy).kind;
  enemy.position = place_on_path(step, spawn_of(step, enemy), 0);
  enemy.hull = new_hull(step.content.enemies[enemy.kind].armour);
  step.scene.enemies.push_back(enemy);
}

void step_enemies(const Step& step) {
  for (Enemy& enemy : step.scene.enemies) {
    const content::EnemyKind& kind = step.content.enemies[enemy.kind];
    const bool burnt_out = runs_out(enemy.wreck);
    if (burnt_out && kind.solid)
      explode(step, ExplosionKind::Burst, enemy.position, kind.armour.radius * 1.5F);
    enemy.gone = burnt_out || !fly_on(step, enemy);
    if (enemy.gone) {
      silence(step.scene, enemy.battery);
      continue;
    }
    step_hull(step, {enemy.hull, kind.armour, enemy.position, enemy.id}, enemy.age);
    work_guns(step, kind.guns, {enemy.position, enemy.age, enemy.id, spawn_of(step, enemy).mirrored},
              enemy.battery);
    ++enemy.age;
  }
  std::erase_if(step.scene.enemies, [](const Enemy& enemy) { return enemy.gone; });
}

void wreck_enemies(const Step& step) {
  for (Enemy& enemy : step.scene.enemies) {
    if (enemy.wreck > 0 || !enemy.hull.destroyed()) continue;
    const content::EnemyKind& kind = step.content.enemies[enemy.kind];
    enemy.wreck = kGuessHorizon;
    pay_for(step, enemy, kind);
    drop_pickups(step, kind.drops, enemy.position, enemy.id);
    if (const auto& gift = spawn_of(step, enemy).gift)
      drop_pickups(step, {&*gift, 1}, enemy.position, ~enemy.id);
    explode(step, ExplosionKind::Burst, enemy.position, kind.armour.radius);
    step.emit(EventKind::EnemyDestroyed, enemy.id, enemy.position,
              static_cast<std::uint32_t>(kind.armour.radius));
  }
}

}  // namespace wingmate::sim
