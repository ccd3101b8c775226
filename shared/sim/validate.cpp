#include "shared/sim/validate.hpp"

#include <algorithm>

#include "shared/content/look.hpp"

namespace wingmate::sim {
namespace {

using content::Content;

bool sane(Tick tick) { return tick >= 0 && tick <= kLastTick; }
bool sane(float value, float least, float most) { return value >= least && value <= most; }

/// Wide enough for any path that a stage can describe.
bool sane(Vec2 point) { return on_field(point, 1e7F); }

bool sane(const Hull& hull) {
  return sane(hull.cores[0], 0, 1) && sane(hull.cores[1], 0, 1) && sane(hull.shield_facing, -180, 180) &&
         hull.last_striker < kSeatCount;
}

bool sane(const Ship& ship) {
  return on_field(ship.position) && sane(ship.velocity) && on_field(ship.anchor) &&
         on_field(ship.bullet_clear_centre) && ship.lives <= kMostInStock && ship.bombs <= kMostInStock &&
         ship.power <= kMostPower;
}

bool sane(const Sighting& sighting) {
  return on_field(sighting.positions[0]) && on_field(sighting.positions[1]);
}

bool sane(const Score& score) { return score.chain <= kLongestChain; }

bool sane(const Overdrive& overdrive) {
  return overdrive.gauge <= kFullGauge && overdrive.length > 0 && overdrive.caller < kSeatCount;
}

bool sane(const Gauntlet& gauntlet) {
  return gauntlet.fight < kGauntletFights && std::ranges::all_of(gauntlet.hands, [](const Hand& hand) {
           return hand.cursor < hand.cards.size();
         });
}

bool sane(const Bomb& bomb) { return bomb.seat < kSeatCount && on_field(bomb.centre) && sane(bomb.age); }

bool sane(const Laser& laser) {
  return sane(laser.origin) && sane(laser.velocity) &&
         sane(laser.degrees, -kLargestDegrees, kLargestDegrees) && sane(laser.sweep, -360, 360) &&
         sane(laser.width, 0, kFieldWidth) && sane(laser.age) && sane(laser.warning) && sane(laser.burn);
}

bool sane(const Marker& marker) {
  return marker.carrier.value_or(0) < kSeatCount && sane(marker.position) &&
         sane(marker.radius, 0, kFieldHeight) && sane(marker.age) && sane(marker.locks_at) &&
         sane(marker.goes_off_at);
}

bool sane(const Battery& battery) {
  return std::ranges::all_of(battery.aims, [](std::optional<float> aim) {
    return sane(aim.value_or(0), -kLargestDegrees / 2, kLargestDegrees / 2);
  });
}

bool sane(const Explosion& explosion) {
  return sane(explosion.position) && sane(explosion.radius, 0, kFieldHeight) &&
         explosion.age < explosion.duration();
}

bool sane(const Pickup& pickup) { return sane(pickup.position) && length(pickup.velocity) < kFieldWidth; }

bool sane(const Shot& shot, const Content& content) {
  return sane(shot.position) && length(shot.velocity) < kFieldWidth &&
         sane(shot.damage, 0, kMostShotDamage) && sane(shot.radius, 0, content::kLargestShotRadius) &&
         sane(shot.homing, 0, 180) && sane(shot.burst, 0, kFieldHeight) &&
         shot.weapon < content.weapons.size() && shot.seat < kSeatCount;
}

bool sane(const Enemy& enemy, const Scene& scene, const Content& content) {
  const bool fits_boss =
      !enemy.part || (enemy.of_boss && scene.boss && scene.boss->phase < BossPhase::Dying &&
                      *enemy.part < attack_of(*scene.boss, content).parts.size());
  return fits_boss && enemy.kind < content.enemies.size() && enemy.course.path < content.paths.size() &&
         sane(enemy.course.shift) && sane(enemy.age) && sane(enemy.position) && sane(enemy.velocity) &&
         sane(Vec2{enemy.lean, 0}) && sane(enemy.hull) && sane(enemy.battery);
}

bool sane(const Prop& prop, const content::Stage& stage) {
  if (prop.spawn >= stage.timeline.size() || !sane(prop.age)) return false;
  const content::Spawn::What what = stage.timeline[prop.spawn].what;
  return what == content::Spawn::What::Scenery || what == content::Spawn::What::Line;
}

bool all_sane(const auto& items, std::size_t most, const auto&... context) {
  return items.size() <= most &&
         std::all_of(items.begin(), items.end(), [&](const auto& item) { return sane(item, context...); });
}

bool sane(const Scroll& scroll, const Content& content) {
  const auto exists = [&](std::optional<std::uint32_t> index) {
    return !index || *index < content.backdrops.size();
  };
  return exists(scroll.backdrop) && exists(scroll.previous) && sane(scroll.changed_at) &&
         sane(scroll.pace, -100, 100) && sane(scroll.distance, -1e12F, 1e12F);
}

bool sane(const Run& run, const Content& content) {
  return run.stage < content.stages.size() && sane(run.phase_age) && sane(run.stage_age) && sane(run.began) &&
         sane(run.elapsed) && run.paused_by.value_or(0) < kSeatCount;
}

bool exists(Drill drill, const Content& content) {
  return drill.boss < content.bosses.size() && drill.attack < content.bosses[drill.boss].attacks.size();
}

bool sane(const Boss& boss, const Content& content) {
  return exists({boss.kind, boss.attack}, content) && sane(boss.attack_age) && sane(boss.position) &&
         sane(boss.velocity) && sane(Vec2{boss.lean, 0}) && sane(boss.hull) && sane(boss.battery) &&
         (boss.phase != BossPhase::Entering || boss.phase_left <= kBossEntryTicks);
}

}  // namespace

bool is_valid(const Rules& rules, const Content& content) {
  const bool whole_run = rules.first_stage == 0 && !rules.one_stage && !rules.drill && !rules.endless;
  return (rules.mode == Mode::Campaign || (whole_run && !stages_for(rules.mode, content).empty())) &&
         (rules.drill || !rules.repeats_drill) && rules.first_stage < content.stages.size() &&
         sane(rules.fixed_rank.value_or(0), 0, 1) &&
         (!rules.drill || (exists(*rules.drill, content) && !content.stages[rules.first_stage].barrage));
}

bool is_valid(const Scene& scene, const Content& content) {
  if (!sane(scene.tick) || !is_valid(scene.rules, content) || !sane(scene.run, content)) return false;
  const content::Stage& stage = content.stages[scene.run.stage];
  const Sightings& sightings = scene.sightings;
  return all_sane(scene.ships, kSeatCount) && sane(scene.score) && sane(scene.overdrive) &&
         sane(scene.gauntlet) && sane(sightings.current) && all_sane(sightings.delayed, kGuessHorizon) &&
         sightings.oldest < kGuessHorizon && all_sane(scene.shots, kMostShots, content) &&
         all_sane(scene.bombs, kMostBombs) && (!scene.boss || sane(*scene.boss, content)) &&
         all_sane(scene.enemies, kMostEnemies, scene, content) &&
         scene.death_fires.size() <= kMostDeathFires && all_sane(scene.lasers, kMostLasers) &&
         all_sane(scene.markers, kMostMarkers) && all_sane(scene.explosions, kMostExplosions) &&
         all_sane(scene.pickups, kMostPickups) && sane(scene.timeline.time) &&
         all_sane(scene.timeline.props, kMostProps, stage) && sane(scene.timeline.scroll, content) &&
         scene.barrage.is_valid(content.patterns, content::kLookCount);
}

}  // namespace wingmate::sim
