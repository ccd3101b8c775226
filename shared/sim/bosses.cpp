#include "shared/sim/bosses.hpp"

#include <algorithm>

#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"
#include "shared/sim/hazards.hpp"
#include "shared/sim/score.hpp"

namespace wingmate::sim {
namespace {

constexpr Vec2 kBossDoor{kFieldWidth / 2, -160};

void enter(Boss& boss, BossPhase phase, Timer ticks) {
  boss.phase = phase;
  boss.phase_left = ticks;
}

void prepare_attack(const Step& step, Boss& boss, std::uint32_t attack) {
  boss.attack = attack;
  boss.attack_age = 0;
  boss.hull = new_hull(attack_of(boss, step.content).armour);
}

/// Eases to where the attack starts, and begins it on arrival.
void glide_in(const Step& step, Boss& boss) {
  const Vec2 start = step.content.paths[attack_of(boss, step.content).path].at(0);
  boss.position = mix(boss.position, start, std::min(1.F, 2.F / static_cast<float>(boss.phase_left + 1)));
  if (!runs_out(boss.phase_left)) return;
  enter(boss, BossPhase::Attacking, 0);
  boss.clean = true;
  step.emit(EventKind::AttackBegan, boss.kind, boss.position, boss.attack);
}

void fight(const Step& step, Boss& boss) {
  const content::Attack& attack = attack_of(boss, step.content);
  const content::Path& path = step.content.paths[attack.path];
  boss.position = path.at(boss.attack_age % std::max(path.duration(), 1));
  step_hull(step, {boss.hull, attack.armour, boss.position, boss.id}, boss.attack_age);
  // No ship may silence a boss from just outside its body.
  const float point_blank = std::min(kPointBlankRange, harmful_radius(attack.armour) + kShipRadius);
  work_guns(step, attack.guns, {boss.position, boss.attack_age, boss.id, false, point_blank}, boss.battery);
  ++boss.attack_age;
}

/// A break on the timeout's own tick counts as a break.
void decide_attack(const Step& step, Boss& boss) {
  const content::Attack& attack = attack_of(boss, step.content);
  const bool broken = boss.hull.destroyed();
  if (!broken && boss.attack_age < attack.timeout) return;
  enter(boss, BossPhase::Breaking, kGuessHorizon);
  step.emit(broken ? EventKind::AttackBroken : EventKind::AttackTimedOut, boss.kind, boss.position,
            boss.attack);
  if (!broken) return;
  explode(step, ExplosionKind::Burst, boss.position, attack.armour.radius);
  drop_pickups(step, attack.drops, boss.position, mix_seed(boss.id, boss.attack));
  if (!boss.clean) return;
  const std::uint32_t bonus = attack_bonus(boss, step.content);
  for (const Seat seat : kSeats) add_score(step, seat, bonus);
  step.emit(EventKind::AttackBonus, boss.kind, boss.position, bonus);
}

void end_attack(const Step& step, Boss& boss) {
  silence(step.scene, boss.battery);
  step.scene.barrage.clear_bullets();
  explode(step, ExplosionKind::Ripple, boss.position, kFieldHeight);
  if (step.scene.rules.drill || boss.attack + 1 == step.content.bosses[boss.kind].attacks.size()) {
    enter(boss, BossPhase::Dying, kBossDeathTicks);
  } else {
    prepare_attack(step, boss, boss.attack + 1);
    enter(boss, BossPhase::Resting, kBossRestTicks);
  }
}

/// True once the boss is no more.
bool die(const Step& step, Boss& boss) {
  constexpr Timer kBurstEvery = 9;
  constexpr float kSinkSpeed = 0.3F;
  const float radius = attack_of(boss, step.content).armour.radius;
  boss.position.y += kSinkSpeed;
  if (boss.phase_left % kBurstEvery == 0) {
    Random random{mix_seed(boss.id, boss.phase_left)};
    const Vec2 way = heading(random.between(0, 360));
    const Vec2 place = boss.position + way * random.between(0, radius * 1.4F);
    const float size = random.between(14, 30);
    explode(step, ExplosionKind::Burst, place, size);
    step.emit(EventKind::EnemyDestroyed, random.next(), place, static_cast<std::uint32_t>(size));
  }
  if (!runs_out(boss.phase_left)) return false;
  explode(step, ExplosionKind::Nova, boss.position, radius * 3);
  step.emit(EventKind::BossDestroyed, boss.kind, boss.position);
  if (boss.hull.destroyed()) pay_team(step, step.content.bosses[boss.kind].score, boss.position);
  return true;
}

}  // namespace

std::uint32_t attack_bonus(const Boss& boss, const content::Content& content) {
  const content::Attack& attack = attack_of(boss, content);
  const std::int64_t left = std::max(attack.timeout - boss.attack_age, 0);
  return attack.bonus * (attack.timeout + left) / (2 * attack.timeout) / 10 * 10;
}

void spawn_boss(const Step& step, std::uint32_t id, std::uint32_t kind, std::uint32_t first_attack) {
  Boss& boss = step.scene.boss.emplace(Boss{.id = id, .kind = kind, .position = kBossDoor});
  prepare_attack(step, boss, first_attack);
  step.emit(EventKind::BossWarning, kind);
}

void step_boss(const Step& step) {
  if (!step.scene.boss) return;
  Boss& boss = *step.scene.boss;
  const Vec2 before = boss.position;
  switch (boss.phase) {
    case BossPhase::Attacking:
      fight(step, boss);
      decide_attack(step, boss);
      break;
    case BossPhase::Breaking:
      fight(step, boss);
      if (runs_out(boss.phase_left)) end_attack(step, boss);
      break;
    case BossPhase::Dying:
      if (die(step, boss)) return step.scene.boss.reset();
      break;
    default:
      glide_in(step, boss);
  }
  boss.velocity = boss.position - before;
}

void forfeit_bonus(Scene& scene) {
  if (scene.boss) scene.boss->clean = false;
}

}  // namespace wingmate::sim
