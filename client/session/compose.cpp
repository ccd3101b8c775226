#include "client/session/compose.hpp"

#include "client/session/compose_hud.hpp"
#include "shared/core/trig.hpp"
#include "shared/sim/bombs.hpp"
#include "shared/sim/hazards.hpp"
#include "shared/sim/lives.hpp"

namespace wingmate::client {
namespace {

using picture::Foe;
using picture::share_of;

static_assert(picture::kBombPickup == static_cast<std::uint32_t>(content::PickupKind::Bomb));

constexpr auto kSignalWords = std::to_array<std::string_view>({"Help!", "Bombing!", "Thanks!"});

/// How many ticks the frame is behind the scene: from 0 to 1.
float lag_of(const ShownScene& shown) { return 1 - shown.between; }

Vec2 drawn_place(const ShownScene& shown, const auto& thing) {
  return picture::place(thing.position, thing.velocity, lag_of(shown));
}

std::optional<picture::Bomb> bomb_of(const ShownScene& shown, const sim::Ship& ship) {
  if (ship.bomb == 0) return std::nullopt;
  const auto age = static_cast<float>(sim::kBombTicks - ship.bomb + 1);
  return picture::Bomb{ship.bomb_centre, sim::bomb_radius(ship) * (age - lag_of(shown)) / age,
                       share_of(ship.bomb, sim::kBombTicks)};
}

std::optional<picture::Beacon> beacon_of(const sim::Ship& ship) {
  if (!ship.seated() || !ship.down()) return std::nullopt;
  return picture::Beacon{ship.position, sim::kReviveReach, {ship.beacon, sim::kBeaconTicks}};
}

/// A ship is never shown as lost on a prediction alone.
picture::Ship ship_of(const ShownScene& shown, Seat seat) {
  const sim::Ship& ship = shown.scene.ships[seat];
  const sim::Ship& confirmed = shown.confirmed.ships[seat];
  return {
      .kind = sim::kShipNames[static_cast<std::size_t>(ship.kind)],
      .own = shown.own[seat],
      .seated = ship.seated(),
      .visible = ship.seated() && !(ship.down() && confirmed.down()),
      .away = !ship.present(),
      .centre = drawn_place(shown, ship) + shown.smoothing[seat],
      .judged = ship.position,
      .hit_radius = sim::kShipRadius,
      .graze_radius = sim::kShipRadius + sim::kGrazeReach,
      .shield = ship.shield,
      .warp_in = ship.warp_in,
      .covered = ship.presence == sim::Presence::Covered,
      .down = ship.down(),
      .doom = {ship.doom, sim::kLateBombTicks},
      .has_bomb = ship.bombs > 0,
      .throttle =
          clamp(Vec2{ship.velocity.x / sim::kShipSpeed, ship.velocity.y / sim::kShipSpeed}, {-1, -1}, {1, 1}),
      .focused = ship.focused,
      .firing = ship.reload + 2 > sim::kReloadTicks,
      .pods = ship.power_level(),
      .signal = {kSignalWords[static_cast<std::size_t>(ship.signal)], {ship.signal_shown, sim::kSignalTicks}},
      .bomb = bomb_of(shown, ship),
      .beacon = beacon_of(confirmed)};
}

/// What enemies and bosses have in common. `body` is one of them.
Foe foe_of(const ShownScene& shown, const auto& body, std::string_view sprite, const content::Armour& armour,
           bool solid) {
  return {.sprite = sprite,
          .id = body.id,
          .centre = drawn_place(shown, body),
          .judged = body.position,
          .radius = armour.radius,
          .harmful_radius = solid ? sim::harmful_radius(armour) : 0,
          .under_fire = {std::max(body.hull.under_fire[0], body.hull.under_fire[1]), sim::kUnderFireTicks}};
}

/// For a foe that shots can harm.
void add_guard(const ShownScene& shown, const sim::Hull& hull, const content::Armour& armour, Foe& foe) {
  foe.in_crossfire = hull.in_crossfire();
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
  Foe foe = foe_of(shown, enemy, kind.sprite, kind.armour, kind.solid);
  if (kind.turns && enemy.velocity != Vec2{}) foe.degrees = bearing(enemy.velocity) + 180;
  if (enemy.wreck == 0) {
    add_guard(shown, enemy.hull, kind.armour, foe);
  } else {
    foe.state = Foe::State::Wrecked;
    foe.ending = {enemy.wreck, sim::kGuessHorizon};
  }
  return foe;
}

Foe foe_of(const ShownScene& shown, const sim::Boss& boss) {
  const content::Armour& armour = sim::attack_of(boss, shown.content).armour;
  Foe foe = foe_of(shown, boss, shown.content.bosses[boss.kind].sprite, armour, boss.solid());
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
    foe.state = Foe::State::BossWaiting;
  }
  return foe;
}

picture::Explosion explosion_of(const ShownScene& shown, const sim::Explosion& explosion) {
  using Kind = picture::Explosion::Kind;
  const Kind kind = explosion.kind == sim::ExplosionKind::Burst    ? Kind::Burst
                    : explosion.kind == sim::ExplosionKind::Ripple ? Kind::Ripple
                                                                   : Kind::Nova;
  return {kind, explosion.position, explosion.radius, explosion.seed,
          share_of(static_cast<float>(explosion.age) - lag_of(shown), explosion.duration())};
}

picture::Shot shot_of(const ShownScene& shown, const sim::Shot& shot) {
  return {sim::kShipNames[static_cast<std::size_t>(shot.kind)], shot.seat, drawn_place(shown, shot),
          bearing(shot.velocity)};
}

picture::Pickup pickup_of(const ShownScene& shown, const sim::Pickup& pickup) {
  return {content::kPickupNames[static_cast<std::size_t>(pickup.kind)], drawn_place(shown, pickup),
          pickup.kind != content::PickupKind::Gem};
}

picture::Bullets bullets_of(const ShownScene& shown) {
  const auto& [plain, scripted] = shown.scene.barrage.bullets();
  return {{{{&plain.flights(), plain.age()}, {&scripted.flights(), 0}}}, lag_of(shown)};
}

float presence_of(const sim::Boss& boss) {
  if (boss.phase == sim::BossPhase::Entering) return 1 - share_of(boss.phase_left, sim::kBossEntryTicks);
  return boss.phase == sim::BossPhase::Dying ? share_of(boss.phase_left, sim::kBossDeathTicks) : 1;
}

picture::Backdrop backdrop_of(const sim::Scene& scene, const content::Content& content) {
  const bool cleared = scene.run.phase == sim::Phase::Results;
  return {.name = content.stages[scene.run.stage].background,
          .follows_another = scene.run.stage != scene.rules.first_stage,
          .ends_in = cleared ? std::optional(sim::kResultsTicks - scene.run.phase_age) : std::nullopt,
          .boss_presence = scene.boss ? presence_of(*scene.boss) : 0};
}

void list_upcoming(const sim::Run& run, const content::Content& content, picture::Upcoming& upcoming) {
  upcoming.foe_sprites.clear();
  for (const content::Spawn& spawn : content.stages[run.stage].timeline) {
    upcoming.foe_sprites.emplace_back(spawn.is_boss ? content.bosses[spawn.kind].sprite
                                                    : content.enemies[spawn.kind].sprite);
  }
  upcoming.backdrop.reset();
  if (run.phase == sim::Phase::Results && content.continues_after(run.stage))
    upcoming.backdrop = content.stages[run.stage + 1].background;
}

}  // namespace

void compose(const ShownScene& shown, std::span<const sim::Event> events, picture::Picture& picture) {
  const sim::Scene& scene = shown.scene;
  picture.tick = scene.tick;
  picture.stage_time = std::max(0.0, scene.run.stage_age - double{lag_of(shown)});
  picture.run_time = scene.run.elapsed;
  picture.backdrop = backdrop_of(scene, shown.content);

  picture.foes.clear();
  for (const sim::Enemy& enemy : scene.enemies) picture.foes.push_back(foe_of(shown, enemy));
  if (scene.boss) picture.foes.push_back(foe_of(shown, *scene.boss));
  picture.explosions.clear();
  for (const sim::Explosion& explosion : scene.explosions)
    picture.explosions.push_back(explosion_of(shown, explosion));
  picture.shots.clear();
  for (const sim::Shot& shot : scene.shots) picture.shots.push_back(shot_of(shown, shot));
  picture.pickups.clear();
  for (const sim::Pickup& pickup : scene.pickups) picture.pickups.push_back(pickup_of(shown, pickup));
  for (const Seat seat : kSeats) picture.ships[seat] = ship_of(shown, seat);
  picture.bullets = bullets_of(shown);

  compose_hud(shown, picture.hud);
  picture.banners = compose_banners(shown);
  picture.events.assign(events.begin(), events.end());
  list_upcoming(scene.run, shown.content, picture.upcoming);
}

}  // namespace wingmate::client
