#include "shared/sim/weapons.hpp"

#include <algorithm>
#include <cmath>

#include "shared/core/trig.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

using content::Weapon;

/// A weapon that never stops is announced this often.
constexpr Tick kSteadyFireTicks = 5;

void fire_volley(const Step& step, Seat seat, std::uint32_t index) {
  const Weapon& weapon = step.content.weapons[index];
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
                                .weapon = index,
                                .life = static_cast<Timer>(weapon.range / weapon.speed + 1),
                                .seat = seat});
  }
}

void burn_beam(const Step& step, Seat seat, const Weapon& weapon) {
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

void burn_locks(const Step& step, Seat seat, const Weapon& weapon) {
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
  const Weapon& weapon = step.content.weapons[index];
  Ship& ship = step.scene.ships[seat];
  if (reload > 0 || (weapon.charges && ++ship.charge < weapon.reload)) return;
  if (weapon.kind == Weapon::Kind::Shots) {
    fire_volley(step, seat, index);
    if (weapon.charges) ship.charge = 0;
    reload = weapon.charges ? 0 : weapon.reload;
  } else {
    weapon.kind == Weapon::Kind::Beam ? burn_beam(step, seat, weapon) : burn_locks(step, seat, weapon);
    if (step.scene.tick % kSteadyFireTicks != 0) return;
  }
  step.emit(EventKind::Shot, seat, ship.position,
            weapon.charges ? kChargedShot : static_cast<std::uint32_t>(weapon.kind));
}

}  // namespace

std::span<const std::uint32_t> weapons_in_hand(const Scene& scene, const content::Content& content,
                                               Seat seat) {
  const content::ShipModel& model = model_of(scene, content, seat);
  return scene.ships[seat].focused ? model.focused : model.shot;
}

Muzzle muzzle_of(const Weapon& weapon, int power_level, int index) {
  constexpr float kNoseAhead = 12;
  constexpr float kSweptBack = 0.3F;
  const int gaps = weapon.count.whole_at(power_level) - 1;
  const float side = gaps > 0 ? static_cast<float>(index) / static_cast<float>(gaps) - 0.5F : 0;
  const float x = side * weapon.width.at(power_level);
  return {{x, std::abs(x) * kSweptBack - kNoseAhead}, side * weapon.fan.at(power_level)};
}

Locks locks_of(const Scene& scene, const content::Content& content, const Ship& ship, const Weapon& weapon) {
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
    }
    if (ship.charge == charge) runs_out(ship.charge);
  }
}

}  // namespace wingmate::sim
