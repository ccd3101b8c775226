#include "shared/sim/weapons.hpp"

#include <algorithm>
#include <cmath>

#include "shared/core/trig.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

using content::Weapon;
using content::WeaponFigures;

/// A weapon that never stops is announced this often.
constexpr Tick kSteadyFireTicks = 5;

/// The guns that upgrades add. Their shots look like those of the game's first weapon.
constexpr WeaponFigures kTailGun{.damage = {0.6F, 1.2F},
                                 .count = {2, 2},
                                 .fan = {340, 340},
                                 .range = 800,
                                 .reload = 8,
                                 .speed = 16,
                                 .radius = 8};
constexpr WeaponFigures kFlankGuns{.damage = {0.8F, 1.6F},
                                   .count = {2, 2},
                                   .width = {30, 30},
                                   .fan = {150, 150},
                                   .range = 800,
                                   .reload = 8,
                                   .speed = 16,
                                   .radius = 8};
constexpr WeaponFigures kSpark{
    .damage = {14, 14}, .count = {1, 1}, .range = 1000, .speed = 10, .radius = 8, .homing = 10};

/// `index` is that of the weapon whose sprite the shots have.
void fire_volley(const Step& step, Seat seat, const WeaponFigures& weapon, std::uint32_t index = 0) {
  const Ship& ship = step.scene.ships[seat];
  const int level = ship.power_level();
  const int count = weapon.count.whole_at(level);
  const float damage =
      weapon.damage.at(level) * static_cast<float>(weapon.reload) / static_cast<float>(count);
  for (int i = 0; i < count && step.scene.shots.size() < kMostShots; ++i) {
    const Muzzle muzzle = muzzle_of(weapon, level, i);
    step.scene.shots.push_back({.position = ship.position + muzzle.offset,
                                .velocity = heading(muzzle.degrees) * weapon.speed,
                                .damage = damage,
                                .radius = weapon.radius,
                                .homing = weapon.homing,
                                .burst = weapon.burst,
                                .pierces = weapon.pierces,
                                .weapon = index,
                                .life = static_cast<Timer>(weapon.range / weapon.speed + 1),
                                .seat = seat});
  }
}

void burn_beam(const Step& step, Seat seat, const WeaponFigures& weapon) {
  const Ship& ship = step.scene.ships[seat];
  const int level = ship.power_level();
  const Vec2 tip = ship.position - Vec2{0, weapon.range};
  for_each_core(step.scene, step.content, [&](const Target& target, std::size_t core) {
    const Vec2 centre = target.core_position(core);
    const Vec2 nearest = nearest_on_segment(centre, ship.position, tip);
    if (within(centre, nearest, target.core_radius() + weapon.width.at(level) / 2))
      strike(step, target, core, {seat, weapon.damage.at(level), nearest});
  });
}

void burn_locks(const Step& step, Seat seat, const WeaponFigures& weapon) {
  const Ship& ship = step.scene.ships[seat];
  const Locks locks = locks_of(step.scene, step.content, ship, weapon);
  for_each_core(step.scene, step.content, [&](const Target& target, std::size_t core) {
    const auto holds_it = [&](const Lock& lock) { return lock.target == target.id && lock.core == core; };
    if (std::ranges::none_of(locks.all(), holds_it)) return;
    const float damage = weapon.damage.at(ship.power_level()) / static_cast<float>(locks.count);
    strike(step, target, core, {seat, damage, target.core_position(core)});
  });
}

/// Both sets of weapons share the ship's reloads, so that switching between them deals no more damage.
void work_weapon(const Step& step, Seat seat, std::uint32_t index, Timer& reload) {
  if (reload > 0) return;
  Ship& ship = step.scene.ships[seat];
  const WeaponFigures weapon = upgraded(step.content.weapons[index], ship.upgrades);
  if (weapon.charges && ++ship.charge < weapon.reload) return;
  if (weapon.kind == Weapon::Kind::Shots) {
    fire_volley(step, seat, weapon, index);
    if (weapon.charges) ship.charge = 0;
    reload = weapon.charges ? 0 : weapon.reload;
  } else {
    weapon.kind == Weapon::Kind::Beam ? burn_beam(step, seat, weapon) : burn_locks(step, seat, weapon);
    if (step.scene.tick % kSteadyFireTicks != 0) return;
  }
  step.emit(EventKind::Shot, seat, ship.position,
            weapon.charges ? kChargedShot : static_cast<std::uint32_t>(weapon.kind));
}

void work_added_gun(const Step& step, Seat seat, Upgrade upgrade, const WeaponFigures& gun) {
  const Upgrades upgrades = step.scene.ships[seat].upgrades;
  if (upgrades.has(upgrade) && step.scene.tick % gun.reload == 0)
    fire_volley(step, seat, upgraded(gun, upgrades));
}

}  // namespace

WeaponFigures upgraded(WeaponFigures weapon, Upgrades upgrades) {
  constexpr float kLeastHoming = 2.5F;
  constexpr float kLeastBurst = 30;
  if (upgrades.has(Upgrade::WideGuns)) {
    const auto grow = [](content::ByPower& figure, float factor, float more, float most) {
      figure = {std::min(figure.weakest * factor + more, most),
                std::min(figure.strongest * factor + more, most)};
    };
    grow(weapon.count, 1, 2, content::kMostMuzzles);
    grow(weapon.width, 1.4F, 10, kFieldWidth);
    grow(weapon.damage, 1.2F, 0, kMostShotDamage);
  }
  if (upgrades.has(Upgrade::HomingRounds)) weapon.homing = std::max(weapon.homing, kLeastHoming);
  if (upgrades.has(Upgrade::BurstingRounds)) weapon.burst = std::max(weapon.burst, kLeastBurst);
  if (upgrades.has(Upgrade::PiercingRounds)) weapon.pierces = true;
  if (upgrades.has(Upgrade::LongBarrels))
    weapon.range = std::max(weapon.range, std::min(2 * weapon.range, kFieldHeight * 1.5F));
  return weapon;
}

void fire_spark(const Step& step, Seat seat) {
  fire_volley(step, seat, upgraded(kSpark, step.scene.ships[seat].upgrades));
}

std::span<const std::uint32_t> weapons_in_hand(const Scene& scene, const content::Content& content,
                                               Seat seat) {
  const content::ShipModel& model = model_of(scene, content, seat);
  return scene.ships[seat].focused ? model.focused : model.shot;
}

Muzzle muzzle_of(const WeaponFigures& weapon, int power_level, int index) {
  constexpr float kNoseAhead = 12;
  constexpr float kSweptBack = 0.3F;
  const int gaps = weapon.count.whole_at(power_level) - 1;
  const float side = gaps > 0 ? static_cast<float>(index) / static_cast<float>(gaps) - 0.5F : 0;
  const float x = side * weapon.width.at(power_level);
  return {{x, std::abs(x) * kSweptBack - kNoseAhead}, side * weapon.fan.at(power_level)};
}

Locks locks_of(const Scene& scene, const content::Content& content, const Ship& ship,
               const WeaponFigures& weapon) {
  const auto most = static_cast<std::size_t>(weapon.count.whole_at(ship.power_level()));
  const auto distance = [&](const Lock& lock) { return length_squared(lock.position - ship.position); };
  Locks locks;
  for_each_core(scene, content, [&](const auto& target, std::size_t core) {
    Lock lock{target.id, core, target.core_position(core)};
    if (!within(lock.position, ship.position, weapon.range)) return;
    for (std::size_t i = 0; i < locks.count; ++i) {
      if (distance(lock) < distance(locks.held[i])) std::swap(lock, locks.held[i]);
    }
    if (locks.count < most) locks.held[locks.count++] = lock;
  });
  return locks;
}

void step_weapons(const Step& step) {
  for (const Seat seat : kSeats) {
    Ship& ship = step.scene.ships[seat];
    for (Timer& reload : ship.reloads) runs_out(reload);
    const Timer charge = ship.charge;
    if (ship.firing) {
      const std::span<const std::uint32_t> weapons = weapons_in_hand(step.scene, step.content, seat);
      for (std::size_t i = 0; i < weapons.size(); ++i) work_weapon(step, seat, weapons[i], ship.reloads[i]);
      work_added_gun(step, seat, Upgrade::TailGun, kTailGun);
      work_added_gun(step, seat, Upgrade::FlankGuns, kFlankGuns);
    }
    if (ship.charge == charge) runs_out(ship.charge);
  }
}

}  // namespace wingmate::sim
