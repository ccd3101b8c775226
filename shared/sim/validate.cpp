#include "shared/sim/validate.hpp"

#include <algorithm>

#include "shared/content/look.hpp"
#include "shared/sim/bombs.hpp"

namespace wingmate::sim {
namespace {

using content::Content;

constexpr std::size_t kMostShots = 1024;

bool sane(Tick tick) { return tick >= 0 && tick <= kLastTick; }
bool sane(float value, float least, float most) { return value >= least && value <= most; }

/// Wide enough for any path that a stage can describe.
bool sane(Vec2 point) { return on_field(point, 1e7F); }

bool sane(const Hull& hull) {
  return sane(hull.cores[0], 0, 1) && sane(hull.cores[1], 0, 1) && sane(hull.shield_facing, -180, 180) &&
         hull.last_striker < kSeatCount;
}

bool sane(const Ship& ship) {
  return on_field(ship.position) && sane(ship.velocity) && on_field(ship.bomb_centre) &&
         on_field(ship.bullet_clear_centre) && ship.lives <= kMostInStock && ship.bombs <= kMostInStock &&
         ship.power <= kMostPower && ship.bomb <= kBombTicks;
}

bool sane(const Sighting& sighting) {
  return on_field(sighting.positions[0]) && on_field(sighting.positions[1]);
}

bool sane(const Shot& shot) {
  return sane(shot.position) && sane(length(shot.velocity), kShotSpeed / 2, kShotSpeed * 2) &&
         sane(shot.damage, 0, 100) && shot.seat < kSeatCount;
}

bool sane(const Explosion& explosion) {
  return sane(explosion.position) && sane(explosion.radius, 0, kFieldHeight) &&
         explosion.age < explosion.duration();
}

bool sane(const Pickup& pickup) { return sane(pickup.position) && length(pickup.velocity) < kShotSpeed; }

bool all_sane(const auto& items, std::size_t most) {
  return items.size() <= most &&
         std::all_of(items.begin(), items.end(), [](const auto& item) { return sane(item); });
}

bool sane(const Run& run, const Content& content) {
  return run.stage < content.stages.size() && sane(run.phase_age) && sane(run.stage_age) &&
         sane(run.elapsed) && run.paused_by.value_or(0) < kSeatCount;
}

bool sane(const Enemy& enemy, const content::Stage& stage) {
  return enemy.spawn < stage.timeline.size() && !stage.timeline[enemy.spawn].is_boss &&
         enemy.kind == stage.timeline[enemy.spawn].kind && sane(enemy.age) && sane(enemy.position) &&
         sane(enemy.velocity) && sane(enemy.hull);
}

bool exists(Drill drill, const Content& content) {
  return drill.boss < content.bosses.size() && drill.attack < content.bosses[drill.boss].attacks.size();
}

bool sane(const Boss& boss, const Content& content) {
  return exists({boss.kind, boss.attack}, content) && sane(boss.attack_age) && sane(boss.position) &&
         sane(boss.velocity) && sane(boss.hull);
}

}  // namespace

bool is_valid(const Rules& rules, const Content& content) {
  return rules.first_stage < content.stages.size() && sane(rules.rank(), 0, 1) &&
         (!rules.drill || (exists(*rules.drill, content) && !content.stages[rules.first_stage].barrage));
}

bool is_valid(const Scene& scene, const Content& content) {
  if (!sane(scene.tick) || !is_valid(scene.rules, content) || !sane(scene.run, content)) return false;
  const content::Stage& stage = content.stages[scene.run.stage];
  const Sightings& sightings = scene.sightings;
  return all_sane(scene.ships, kSeatCount) && sane(sightings.current) &&
         all_sane(sightings.delayed, kGuessHorizon) && sightings.oldest < kGuessHorizon &&
         all_sane(scene.shots, kMostShots) && all_sane(scene.explosions, kMostExplosions) &&
         all_sane(scene.pickups, kMostPickups) && scene.enemies.size() <= kMostEnemies &&
         std::all_of(scene.enemies.begin(), scene.enemies.end(),
                     [&](const Enemy& enemy) { return sane(enemy, stage); }) &&
         (!scene.boss || sane(*scene.boss, content)) && sane(scene.timeline.time) &&
         scene.barrage.is_valid(content.patterns, content::kLookCount);
}

}  // namespace wingmate::sim
