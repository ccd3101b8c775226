#include "tools/logbook.hpp"

#include <algorithm>

namespace wingmate::tool {
namespace {

using sim::EventKind;

bool field_is_empty(const sim::Scene& scene) {
  return !scene.boss && scene.barrage.size() == 0 &&
         std::ranges::none_of(scene.enemies,
                              [](const sim::Enemy& enemy) { return on_field(enemy.position); });
}

void add_tick(Stretch& stretch, const sim::Scene& scene, const sim::Events& events, std::uint64_t points) {
  if (scene.run.phase == sim::Phase::Playing) {
    ++stretch.ticks;
    stretch.empty_ticks += field_is_empty(scene) ? 1 : 0;
  }
  stretch.broken += count_of(events, EventKind::AttackBroken);
  stretch.timed_out += count_of(events, EventKind::AttackTimedOut);
  stretch.hits += count_of(events, EventKind::ShipHit);
  stretch.continues += count_of(events, EventKind::Continued);
  stretch.kills += count_kills(scene, events);
  stretch.score += points;
  stretch.peak_bullets = std::max(stretch.peak_bullets, scene.barrage.size());
}

}  // namespace

void Logbook::note(const sim::Scene& scene, const sim::Events& events) {
  // The points start again with each run and each continue.
  const std::uint64_t won = scene.score.points - std::min(points_, scene.score.points);
  points_ = scene.score.points;
  Stage& stage = stages_[scene.run.stage];
  stage.whole.runs += count_of(events, EventKind::StageBegan);
  add_tick(stage.whole, scene, events, won);
  const std::optional<sim::Boss>& boss = scene.boss;
  if (!boss || (boss->phase != sim::BossPhase::Attacking && boss->phase != sim::BossPhase::Breaking)) return;
  Stretch& attack = stage.attacks[{boss->kind, boss->attack}];
  attack.runs += count_of(events, EventKind::AttackBegan);
  add_tick(attack, scene, events, won);
}

std::size_t count_of(const sim::Events& events, EventKind kind) {
  return std::ranges::count(events, kind, &sim::Event::kind);
}

std::size_t count_kills(const sim::Scene& scene, const sim::Events& events) {
  // The bursts of a dying boss make the same event, but no wreck.
  if (count_of(events, EventKind::EnemyDestroyed) == 0) return 0;
  return std::ranges::count(scene.enemies, sim::kGuessHorizon, &sim::Enemy::wreck);
}

}  // namespace wingmate::tool
