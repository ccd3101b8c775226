#include "shared/sim/bombs.hpp"

#include <algorithm>

#include "shared/sim/scene.hpp"

namespace wingmate::sim {

namespace {

using BombKind = content::BombModel::Kind;

/// A bomb clears bullets at once, so it must not rest on a guess: on a pickup that the partner may have
/// taken, a rescue that they may have made, or an extra life that their points may have bought.
bool is_beyond_guessing(const Scene& scene, Seat seat) {
  const Sighting& past = scene.sightings.current;
  return past.players() == 1 || (past.could_bomb[seat] && scene.ships[seat].bullet_clear == 0);
}

/// A column follows where its ship is sighted, since what clears bullets may not follow a guess.
void steer_column(const Scene& scene, Bomb& bomb) {
  constexpr float kSpeed = 3;
  const Sighting& seen = scene.sightings.current;
  if (seen.players() == 2 && bomb.age <= kGuessHorizon) return;
  bomb.centre = approach(bomb.centre, {seen.positions[bomb.seat].x, bomb.centre.y}, kSpeed);
}

void sweep_bullets(pattern::Barrage& barrage, Bomb& bomb, BombKind kind, float radius) {
  constexpr int kCirclesInColumn = 24;
  constexpr std::size_t kMostSwallowed = 400;
  const std::size_t before = barrage.size();
  if (kind == BombKind::Column) {
    for (int i = 0; i <= kCirclesInColumn; ++i)
      barrage.clear_bullets_within({bomb.centre.x, kFieldHeight * static_cast<float>(i) / kCirclesInColumn},
                                   radius);
  } else {
    barrage.clear_bullets_within(bomb.centre, radius);
  }
  bomb.swallowed = std::min(bomb.swallowed + before - barrage.size(), kMostSwallowed);
}

void shelter_ships(Ships& ships, Vec2 centre, float radius) {
  constexpr Timer kLingerTicks = 20;
  for (Ship& ship : ships) {
    if (within(ship.position, centre, radius)) ship.shield = std::max(ship.shield, kLingerTicks);
  }
}

void step_bomb(const Step& step, Bomb& bomb) {
  constexpr float kDamagePerSwallowed = 0.5F;
  const content::BombModel& model = model_of(step.scene, step.content, bomb);
  const float radius = bomb_radius(model, static_cast<float>(++bomb.age));
  if (model.kind == BombKind::Column) steer_column(step.scene, bomb);
  const Upgrades upgrades = step.scene.ships[bomb.seat].upgrades;
  const std::uint16_t swallowed_before = bomb.swallowed;
  // A bomb is never guessed, so it may clear bullets at once.
  sweep_bullets(step.scene.barrage, bomb, model.kind, radius);
  if (upgrades.has(Upgrade::Siphon) && bomb.swallowed > swallowed_before)
    charge_gauge(step, bomb.seat, 2 * (bomb.swallowed - swallowed_before));
  if (model.kind == BombKind::Dome) shelter_ships(step.scene.ships, bomb.centre, radius);
  const bool collapses = model.kind == BombKind::Well && bomb.age == model.lasts;
  if (collapses) explode(step, ExplosionKind::Blast, bomb.centre, std::min(radius, kFieldHeight));
  const float damage = model.damage * (upgrades.has(Upgrade::HeavyBombs) ? 3.F : 1.F) +
                       (collapses ? kDamagePerSwallowed * static_cast<float>(bomb.swallowed) : 0);
  for_each_target(step.scene, step.content, [&](const Target& target) {
    const Vec2 nearest{bomb.centre.x, model.kind == BombKind::Column ? target.position.y : bomb.centre.y};
    if (within(target.position, nearest, radius + target.armour.radius))
      blast(step, target, bomb.seat, damage);
  });
}

}  // namespace

const content::BombModel& model_of(const Scene& scene, const content::Content& content, const Bomb& bomb) {
  return content.ship_offered(scene.rules.first_stage, static_cast<std::size_t>(bomb.ship)).bomb;
}

float bomb_radius(const content::BombModel& model, float age) {
  constexpr float kOpeningTicks = 14;
  const float opening = model.kind == BombKind::Ring ? static_cast<float>(model.lasts) : kOpeningTicks;
  return model.radius * std::clamp(age / opening, 0.F, 1.F);
}

void launch_bomb(const Step& step, Seat seat) {
  constexpr float kWellAhead = 170;
  Scene& scene = step.scene;
  Ship& ship = scene.ships[seat];
  if (ship.bombs == 0 || ship.bomb_rest > 0 || scene.run.phase != Phase::Playing) return;
  if (!is_beyond_guessing(scene, seat)) return;
  --ship.bombs;
  ++ship.tally.bombs;
  ship.bomb_rest = kBombRestTicks;
  Bomb& bomb = scene.bombs.emplace_back(Bomb{seat, ship.kind, ship.position});
  const BombKind kind = model_of(scene, step.content, bomb).kind;
  if (kind == BombKind::Well) bomb.centre.y = std::max(bomb.centre.y - kWellAhead, 0.F);
  for (Ship& saved : scene.ships) {
    saved.doom = 0;
    saved.shield = std::max(saved.shield, &saved == &ship ? kBombShieldTicks : kBombRestTicks);
  }
  forfeit_bonus(scene);
  step.emit(EventKind::Bomb, seat, ship.position, static_cast<std::uint32_t>(kind));
}

void step_bombs(const Step& step) {
  for (Bomb& bomb : step.scene.bombs) step_bomb(step, bomb);
  std::erase_if(step.scene.bombs,
                [&](const Bomb& bomb) { return bomb.age >= model_of(step.scene, step.content, bomb).lasts; });
}

}  // namespace wingmate::sim
