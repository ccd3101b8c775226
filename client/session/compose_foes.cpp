#include "client/session/compose_foes.hpp"

#include "shared/sim/hazards.hpp"

namespace wingmate::client {
namespace {

using picture::Foe;

/// What enemies and bosses have in common. `body` is one of them.
Foe foe_of(const ShownScene& shown, const auto& body, std::string_view sprite, const content::Armour& armour,
           bool solid) {
  return {.sprite = sprite,
          .id = body.id,
          .centre = shown.drawn_place(body),
          .judged = body.position,
          .radius = armour.radius,
          .harmful_radius = solid ? sim::harmful_radius(armour) : 0,
          .under_fire = {std::max(body.hull.under_fire[0], body.hull.under_fire[1]), sim::kUnderFireTicks}};
}

/// For a foe that shots can harm.
void add_guard(const ShownScene& shown, const sim::Hull& hull, const content::Armour& armour, Foe& foe) {
  foe.in_crossfire = hull.in_crossfire();
  foe.health = sim::health_share(hull, armour);
  foe.screened = hull.screened;
  foe.plated = armour.guard == content::Guard::Plating;
  if (armour.guard == content::Guard::Shield)
    foe.shield = picture::Shield{hull.shield_facing, sim::kShieldHalfArc, hull.shield_up};
  const sim::BasicTarget<const sim::Hull> target{hull, armour, foe.centre, foe.id};
  if (!target.twins()) return;
  const bool two_ships = sim::count_in_play(shown.scene.ships) == 2;
  const picture::Countdown regrow{hull.regrow, two_ships ? sim::kRegrowTicks : sim::kRegrowTicksAlone};
  const auto core = [&](std::size_t which) {
    return picture::Core{target.core_position(which), target.core_radius(), hull.cores[which], regrow};
  };
  foe.twin_cores = std::array{core(0), core(1)};
}

Foe foe_of(const ShownScene& shown, const sim::Enemy& enemy) {
  const content::EnemyKind& kind = shown.content.enemies[enemy.kind];
  Foe foe = foe_of(shown, enemy, kind.sprite, kind.armour, kind.solid && !enemy.dormant);
  foe.immune = enemy.dormant;
  if (const std::optional<sim::Boss>& boss = shown.scene.boss; boss && enemy.part) {
    foe.is_part = true;
    foe.protects = sim::attack_of(*boss, shown.content).parts[*enemy.part].protects;
  }
  if (kind.turns && enemy.velocity != Vec2{}) foe.degrees = bearing(enemy.velocity) + 180;
  if (enemy.wreck == 0) {
    add_guard(shown, enemy.hull, kind.armour, foe);
  } else {
    foe.state = Foe::State::Wrecked;
    foe.ending = {enemy.wreck, sim::kGuessHorizon};
  }
  return foe;
}

/// The form that the boss had in the attack before this one.
std::string_view former_sprite(const sim::Rules& rules, const content::BossKind& kind, std::uint32_t attack) {
  while (attack-- > 0) {
    if (kind.attacks[attack].from <= rules.difficulty) return kind.attacks[attack].sprite;
  }
  return {};
}

Foe foe_of(const ShownScene& shown, const sim::Boss& boss) {
  const content::BossKind& kind = shown.content.bosses[boss.kind];
  const content::Attack& attack = kind.attacks[boss.attack];
  const content::Armour& armour = attack.armour;
  Foe foe = foe_of(shown, boss, attack.sprite, armour, boss.solid());
  foe.death = static_cast<Foe::Death>(kind.death);
  foe.immune = attack.outlast;
  foe.attack_age = boss.attack_age;
  if (boss.phase == sim::BossPhase::Attacking) {
    foe.state = Foe::State::BossFighting;
    add_guard(shown, boss.hull, armour, foe);
  } else if (boss.phase == sim::BossPhase::Breaking) {
    foe.state = Foe::State::BossBreaking;
    foe.ending = {boss.phase_left, sim::kGuessHorizon};
  } else if (boss.phase == sim::BossPhase::Dying) {
    foe.state = Foe::State::BossDying;
    foe.ending = {boss.phase_left, sim::kBossDeathTicks};
  } else {
    const bool rests = boss.phase == sim::BossPhase::Resting;
    foe.state = Foe::State::BossWaiting;
    foe.ending = {boss.phase_left, rests ? sim::kBossRestTicks : sim::kBossEntryTicks};
    const std::string_view former = former_sprite(shown.scene.rules, kind, boss.attack);
    if (rests && former != attack.sprite) foe.former_sprite = former;
  }
  return foe;
}

picture::Laser laser_of(const ShownScene& shown, const sim::Laser& laser) {
  const bool has_swept = laser.age > laser.warning;
  return {.origin = picture::place(laser.origin, laser.velocity, shown.lag()),
          .degrees = laser.degrees - (has_swept ? laser.sweep * shown.lag() : 0),
          .judged_origin = laser.origin,
          .judged_tip = laser.origin + laser.reach(),
          .length = sim::kLaserLength,
          .sweep = laser.sweep,
          .width = laser.width,
          .harmful_radius = laser.harmful_radius(),
          .colour = laser.colour,
          .warning = {std::max(laser.warning - laser.age, 0), laser.warning},
          .burn = {std::min(laser.warning + laser.burn - laser.age, laser.burn), laser.burn}};
}

picture::Marker marker_of(const ShownScene& shown, const sim::Marker& marker) {
  const bool carried = marker.carrier && !marker.locked() && shown.scene.ships[*marker.carrier].in_play();
  const Tick wait = marker.goes_off_at - marker.age;
  return {.together = marker.kind == content::MarkerCall::Kind::Together,
          .spares = marker.spares(),
          .centre = carried ? shown.drawn_ship(*marker.carrier) : marker.position,
          .judged = marker.position,
          .radius = marker.radius,
          .wait = {std::max(wait, 0), marker.goes_off_at},
          .locked = marker.locked(),
          .blast = {sim::kMarkerBlastTicks + std::min(wait, 0), sim::kMarkerBlastTicks}};
}

picture::Explosion explosion_of(const ShownScene& shown, const sim::Explosion& explosion) {
  return {static_cast<picture::Explosion::Kind>(explosion.kind), explosion.position, explosion.radius,
          explosion.seed,
          picture::share_of(static_cast<float>(explosion.age) - shown.lag(), explosion.duration())};
}

picture::Bullets bullets_of(const ShownScene& shown) {
  const auto& [plain, scripted] = shown.scene.barrage.bullets();
  return {{{{&plain.flights(), plain.age()}, {&scripted.flights(), 0}}}, shown.lag()};
}

}  // namespace

void compose_foes(const ShownScene& shown, picture::Picture& picture) {
  const sim::Scene& scene = shown.scene;
  const auto add_enemies = [&](bool parts) {
    for (const sim::Enemy& enemy : scene.enemies) {
      if (enemy.part.has_value() == parts) picture.foes.push_back(foe_of(shown, enemy));
    }
  };
  picture.foes.clear();
  add_enemies(false);
  if (scene.boss && scene.boss->phase != sim::BossPhase::Gone)
    picture.foes.push_back(foe_of(shown, *scene.boss));
  add_enemies(true);
  picture.bullets = bullets_of(shown);
  picture.lasers.clear();
  for (const sim::Laser& laser : scene.lasers) picture.lasers.push_back(laser_of(shown, laser));
  picture.markers.clear();
  for (const sim::Marker& marker : scene.markers) picture.markers.push_back(marker_of(shown, marker));
  picture.explosions.clear();
  for (const sim::Explosion& explosion : scene.explosions)
    picture.explosions.push_back(explosion_of(shown, explosion));
}

}  // namespace wingmate::client
