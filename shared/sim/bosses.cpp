#include "shared/sim/bosses.hpp"

#include <algorithm>

#include "shared/core/random.hpp"
#include "shared/core/trig.hpp"
#include "shared/sim/drift.hpp"
#include "shared/sim/hazards.hpp"

namespace wingmate::sim {
namespace {

void enter(Boss& boss, BossPhase phase, Timer ticks) {
  boss.phase = phase;
  boss.phase_left = ticks;
}

/// The id of one of an attack's parts, or of one of its escorts after them.
std::uint32_t retinue_id(const Boss& boss, std::size_t index) {
  return mix_seed(boss.id, boss.attack + 1) + index;
}

void prepare_attack(const Step& step, Boss& boss, std::uint32_t index) {
  boss.attack = index;
  boss.attack_age = 0;
  boss.escorts_sent = 0;
  boss.lean = 0;
  const content::Attack& attack = attack_of(boss, step.content);
  boss.hull = new_hull(attack.armour);
  for (std::uint32_t part = 0; part < attack.parts.size(); ++part)
    spawn_part(step, retinue_id(boss, part), boss, part);
}

/// Makes its entrance, eases to where the attack starts, and begins it on arrival.
void glide_in(const Step& step, Boss& boss) {
  const content::Path& entrance = step.content.paths[step.content.bosses[boss.kind].entrance];
  const Tick age = kBossEntryTicks - boss.phase_left;
  const Vec2 start = step.content.paths[attack_of(boss, step.content).path].at(0);
  boss.position =
      boss.phase == BossPhase::Entering && age < entrance.duration()
          ? entrance.at(age)
          : mix(boss.position, start, std::min(1.F, 2.F / static_cast<float>(boss.phase_left + 1)));
  if (!runs_out(boss.phase_left)) return;
  enter(boss, BossPhase::Attacking, 0);
  boss.clean = true;
  for (Enemy& enemy : step.scene.enemies) enemy.dormant = false;
  step.emit(EventKind::AttackBegan, boss.kind, boss.position, boss.attack);
}

void send_escorts(const Step& step, Boss& boss, const content::Attack& attack) {
  for (; boss.escorts_sent < attack.escorts.size(); ++boss.escorts_sent) {
    const content::Spawn& escort = attack.escorts[boss.escorts_sent];
    if (escort.time > boss.attack_age) return;
    spawn_enemy(step, retinue_id(boss, attack.parts.size() + boss.escorts_sent), escort, true);
  }
}

void fight(const Step& step, Boss& boss) {
  const content::Attack& attack = attack_of(boss, step.content);
  const content::Path& path = step.content.paths[attack.path];
  Mount mount{.position = path.at(boss.attack_age % std::max(path.duration(), 1)),
              .age = boss.attack_age,
              .id = boss.id,
              // No ship may silence a boss from just outside its body.
              .point_blank = std::min(kPointBlankRange, harmful_radius(attack.armour) + kShipRadius)};
  mount.position += stray(step.scene, attack.drift, mount, boss.lean);
  mount.velocity = mount.position - boss.position;
  boss.position = mount.position;
  boss.hull.screened = std::ranges::any_of(step.scene.enemies, [&](const Enemy& enemy) {
    return enemy.part && attack.parts[*enemy.part].protects && !enemy.hull.destroyed();
  });
  step_hull(step, {boss.hull, attack.armour, boss.position, boss.id}, boss.attack_age);
  boss.battery.work(step, attack.arms, mount);
  send_escorts(step, boss, attack);
  ++boss.attack_age;
}

void reward_break(const Step& step, const Boss& boss) {
  constexpr std::uint16_t kLinksForBreak = kLinksPerMultiple;
  const content::Attack& attack = attack_of(boss, step.content);
  explode(step, ExplosionKind::Burst, boss.position, attack.armour.radius);
  drop_pickups(step, attack.drops, boss.position, mix_seed(boss.id, boss.attack));
  lengthen_chain(step, kLinksForBreak);
  if (boss.clean)
    step.emit(EventKind::AttackBonus, boss.kind, boss.position,
              add_chained_score(step, attack_bonus(boss, step.content)));
}

void end_attack(const Step& step, Boss& boss) {
  Scene& scene = step.scene;
  boss.battery.shut_down(scene);
  scrap_retinue(step);
  if (boss.hull.destroyed()) cash_bullets(step, boss.id);
  clear_enemy_fire(scene);
  explode(step, ExplosionKind::Ripple, boss.position, kFieldHeight);
  const auto next = attack_from(step.content.bosses[boss.kind], boss.attack + 1, scene.rules.difficulty);
  if (!next || *next > boss.last_attack) return enter(boss, BossPhase::Dying, kBossDeathTicks);
  prepare_attack(step, boss, *next);
  enter(boss, BossPhase::Resting, kBossRestTicks);
}

void die(const Step& step, Boss& boss) {
  constexpr Timer kBurstEvery = 9;
  constexpr float kSinkSpeed = 0.3F;
  constexpr float kFlightAcceleration = 0.05F;
  const content::BossKind& kind = step.content.bosses[boss.kind];
  const float radius = attack_of(boss, step.content).armour.radius;
  const bool flees = kind.death == content::Death::Flee;
  if (kind.death == content::Death::Sink) boss.position.y += kSinkSpeed;
  if (flees) boss.position.y -= kFlightAcceleration * static_cast<float>(kBossDeathTicks - boss.phase_left);
  if (boss.phase_left % kBurstEvery == 0 && on_field(boss.position)) {
    Random random{mix_seed(boss.id, boss.phase_left)};
    const Vec2 way = heading(random.between(0, 360));
    const Vec2 place = boss.position + way * random.between(0, radius * 1.4F);
    const float size = random.between(14, 30);
    explode(step, ExplosionKind::Burst, place, size);
    step.emit(EventKind::EnemyDestroyed, random.next(), place, static_cast<std::uint32_t>(size));
  }
  if (!runs_out(boss.phase_left)) return;
  enter(boss, BossPhase::Gone, flees ? 1 : kBossGoneTicks);
  if (!flees) explode(step, ExplosionKind::Nova, boss.position, radius * 3);
  step.emit(EventKind::BossDestroyed, boss.kind, boss.position);
  if (boss.hull.destroyed())
    step.emit(EventKind::Scored, 0, boss.position, add_chained_score(step, kind.score));
}

}  // namespace

std::optional<std::uint32_t> attack_from(const content::BossKind& boss, std::uint32_t first,
                                         content::Difficulty difficulty) {
  for (std::uint32_t attack = first; attack < boss.attacks.size(); ++attack) {
    if (boss.attacks[attack].from <= difficulty) return attack;
  }
  return std::nullopt;
}

std::uint32_t attack_bonus(const Boss& boss, const content::Content& content) {
  const content::Attack& attack = attack_of(boss, content);
  const std::int64_t left = attack.outlast ? attack.timeout : std::max(attack.timeout - boss.attack_age, 0);
  return attack.bonus * (attack.timeout + left) / (2 * attack.timeout) / 10 * 10;
}

Boss& spawn_boss(const Step& step, std::uint32_t id, std::uint32_t kind,
                 std::optional<std::uint32_t> attack) {
  // Only in a scene that was not made by play can an earlier boss's parts be left. They would not fit this
  // one.
  scrap_retinue(step);
  const content::BossKind& model = step.content.bosses[kind];
  Boss& boss = step.scene.boss.emplace(
      Boss{.id = id, .kind = kind, .position = step.content.paths[model.entrance].at(0)});
  prepare_attack(step, boss, attack.value_or(attack_from(model, 0, step.scene.rules.difficulty).value_or(0)));
  step.emit(EventKind::BossWarning, kind);
  return boss;
}

void step_boss(const Step& step) {
  if (!step.scene.boss) return;
  Boss& boss = *step.scene.boss;
  const Vec2 before = boss.position;
  switch (boss.phase) {
    case BossPhase::Attacking:
      fight(step, boss);
      break;
    case BossPhase::Breaking:
      runs_out(boss.phase_left) ? end_attack(step, boss) : fight(step, boss);
      break;
    case BossPhase::Dying:
      die(step, boss);
      break;
    case BossPhase::Gone:
      if (runs_out(boss.phase_left)) return step.scene.boss.reset();
      break;
    default:
      glide_in(step, boss);
  }
  boss.velocity = boss.position - before;
}

/// A break on the timeout's own tick counts as a break.
void judge_boss(const Step& step) {
  if (!step.scene.boss || step.scene.boss->phase != BossPhase::Attacking) return;
  Boss& boss = *step.scene.boss;
  const content::Attack& attack = attack_of(boss, step.content);
  const bool out_of_time = boss.attack_age >= attack.timeout;
  if (out_of_time && attack.outlast) boss.hull.cores = {};
  const bool broken = boss.hull.destroyed();
  if (!broken && !out_of_time) return;
  enter(boss, BossPhase::Breaking, kGuessHorizon);
  step.emit(broken ? EventKind::AttackBroken : EventKind::AttackTimedOut, boss.kind, boss.position,
            boss.attack);
  broken ? reward_break(step, boss) : halve_chain(step);
}

void forfeit_bonus(Scene& scene) {
  if (scene.boss) scene.boss->clean = false;
}

}  // namespace wingmate::sim
