#include "shared/sim/enemies.hpp"

#include <algorithm>
#include <utility>

#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"
#include "shared/sim/drift.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

/// Owner 0 is a boss's. Two enemies seldom share one, and then only share their luck in an overdrive.
pattern::Owner owner_of(const Enemy& enemy) { return 1 + enemy.id % ((1U << pattern::kOwnerBits) - 1); }

Mount mount_of(const Enemy& enemy) {
  return {enemy.position, enemy.velocity, enemy.age, enemy.id, enemy.course.mirrored, owner_of(enemy)};
}

Vec2 place_on_boss(const Step& step, const Boss& boss, std::uint32_t index) {
  const content::Part& part = attack_of(boss, step.content).parts[index];
  const Vec2 turned = heading(bearing(part.offset) + part.orbit * static_cast<float>(boss.attack_age));
  return boss.position + (part.orbit == 0 ? part.offset : turned * length(part.offset));
}

/// It strays less and less as its path ends, so that it leaves the field where the path does.
Vec2 place_on_course(const Step& step, Enemy& enemy) {
  constexpr float kReturnTicks = 90;
  const content::EnemyKind& kind = step.content.enemies[enemy.kind];
  const Vec2 place = enemy.course.at(step.content.paths, enemy.age);
  const Vec2 offset =
      stray(step.scene, kind.drift, {.position = place, .age = enemy.age, .id = enemy.id}, enemy.lean);
  const auto left = static_cast<float>(step.content.paths[enemy.course.path].duration() - enemy.age);
  return place + offset * (kind.dive ? 1 : std::clamp(left / kReturnTicks, 0.F, 1.F));
}

/// Moves the enemy for one tick. False once it has flown its course.
bool fly_on(const Step& step, Enemy& enemy) {
  constexpr float kLeavingMargin = 80;
  const auto move_to = [&](Vec2 next) { enemy.velocity = next - std::exchange(enemy.position, next); };
  if (const std::optional<Boss>& boss = step.scene.boss; boss && enemy.part) {
    move_to(place_on_boss(step, *boss, *enemy.part));
    return true;
  }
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
  move_to(place_on_course(step, enemy));
  return dive || enemy.age <= step.content.paths[enemy.course.path].duration();
}

void burn_out(const Step& step, const Enemy& enemy, const content::EnemyKind& kind) {
  if (kind.solid) explode(step, ExplosionKind::Burst, enemy.position, kind.armour.radius * 1.5F);
  if (enemy.cashed) {
    cash_bullets(step, enemy.id, owner_of(enemy));
  } else {
    fire_on_death(step, kind.death_guns, mount_of(enemy));
  }
}

void pay_for(const Step& step, const Enemy& enemy, const content::EnemyKind& kind) {
  constexpr std::uint32_t kWorthShowing = 1000;
  const Seat killer = enemy.hull.last_striker;
  Ship& ship = step.scene.ships[killer];
  const float distance = enemy.hull.last_cut ? 0 : length(ship.position - enemy.position);
  const std::uint32_t base = kill_score(kind.score, distance, enemy.hull.in_crossfire());
  const std::uint32_t points = add_chained_score(step, base);
  ++ship.tally.kills;
  lengthen_chain(step, 1);
  if (distance < kCloseKillRange + kind.armour.radius) charge_gauge(step, killer, kGaugePerCloseKill);
  if (base >= kWorthShowing) step.emit(EventKind::Scored, enemy.id, enemy.position, points);
}

void set_off_neighbours(const Step& step, const Enemy& enemy, float radius) {
  constexpr float kReach = 45;
  constexpr float kDamage = 25;
  explode(step, ExplosionKind::Blast, enemy.position, radius + kReach);
  for_each_target(step.scene, step.content, [&](const Target& target) {
    if (within(target.position, enemy.position, radius + kReach + target.armour.radius))
      blast(step, target, enemy.hull.last_striker, kDamage);
  });
}

void enlist(const Step& step, Enemy enemy, content::Condition condition) {
  if (step.scene.enemies.size() >= kMostEnemies || !applies(step.scene, condition)) return;
  enemy.hull = new_hull(step.content.enemies[enemy.kind].armour);
  step.scene.enemies.push_back(enemy);
}

}  // namespace

void spawn_enemy(const Step& step, std::uint32_t id, const content::Spawn& spawn, bool of_boss) {
  Enemy enemy{.id = id, .kind = spawn.kind, .course = spawn.course, .of_boss = of_boss, .gift = spawn.gift};
  Random random{mix_seed(id, step.scene.rules.seed)};
  enemy.course.shift.x += spawn.scatter.x * random.between(-1, 1);
  enemy.course.shift.y += spawn.scatter.y * random.between(-1, 1);
  enemy.position = enemy.course.at(step.content.paths, 0);
  enlist(step, enemy, spawn.condition);
}

void spawn_part(const Step& step, std::uint32_t id, const Boss& boss, std::uint32_t index) {
  const content::Part& part = attack_of(boss, step.content).parts[index];
  enlist(step,
         {.id = id,
          .kind = part.kind,
          .course = {.mirrored = part.mirrored},
          .part = index,
          .of_boss = true,
          .dormant = true,
          .position = place_on_boss(step, boss, index)},
         part.condition);
}

void step_enemies(const Step& step) {
  for (Enemy& enemy : step.scene.enemies) {
    const content::EnemyKind& kind = step.content.enemies[enemy.kind];
    const bool burnt_out = runs_out(enemy.wreck);
    if (burnt_out) burn_out(step, enemy, kind);
    enemy.gone = burnt_out || !fly_on(step, enemy);
    if (enemy.gone) enemy.battery.shut_down(step.scene);
    if (enemy.gone || enemy.dormant) continue;
    step_hull(step, {enemy.hull, kind.armour, enemy.position, enemy.id}, enemy.age);
    enemy.battery.work(step, kind.arms, mount_of(enemy));
    ++enemy.age;
  }
  std::erase_if(step.scene.enemies, [](const Enemy& enemy) { return enemy.gone; });
}

void wreck_enemies(const Step& step) {
  for (Enemy& enemy : step.scene.enemies) {
    if (enemy.wreck > 0 || !enemy.hull.destroyed()) continue;
    const content::EnemyKind& kind = step.content.enemies[enemy.kind];
    enemy.wreck = kGuessHorizon;
    enemy.cashed = step.scene.overdrive.on();
    pay_for(step, enemy, kind);
    if (step.scene.ships[enemy.hull.last_striker].upgrades.has(Upgrade::ChainReaction))
      set_off_neighbours(step, enemy, kind.armour.radius);
    drop_pickups(step, kind.drops, enemy.position, enemy.id);
    if (enemy.gift) drop_pickups(step, {&*enemy.gift, 1}, enemy.position, ~enemy.id);
    explode(step, ExplosionKind::Burst, enemy.position, kind.armour.radius);
    step.emit(EventKind::EnemyDestroyed, enemy.id, enemy.position,
              static_cast<std::uint32_t>(kind.armour.radius));
  }
}

void scrap_retinue(const Step& step) {
  for (Enemy& enemy : step.scene.enemies) {
    if (!enemy.of_boss) continue;
    enemy.battery.shut_down(step.scene);
    explode(step, ExplosionKind::Burst, enemy.position, step.content.enemies[enemy.kind].armour.radius);
  }
  std::erase_if(step.scene.enemies, [](const Enemy& enemy) { return enemy.of_boss; });
}

}  // namespace wingmate::sim
