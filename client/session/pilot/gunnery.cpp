#include "client/session/pilot/gunnery.hpp"

#include <cmath>
#include <span>

#include "client/session/pilot/tethering.hpp"
#include "shared/sim/weapons.hpp"

namespace wingmate::pilot {
namespace {

using content::Weapon;

/// Whether a ship at `offset` from a shield turns it away from a partner on the home line.
bool draws_shield(Vec2 offset) {
  constexpr float kLeastAside = 110;
  constexpr float kFarthest = 300;
  return std::abs(offset.x) > kLeastAside && within(offset, {}, kFarthest);
}

/// A pilot keeps to its own core until that one is well ahead of the other, so that they fall together.
std::size_t core_to_take(const sim::Scene& scene, const Target& twins, Seat seat) {
  const bool two = sim::count_in_play(scene.ships) == 2;
  const float most_lead = two ? 0.1F : 0.3F;
  const std::array<float, 2>& cores = twins.hull.cores;
  const Seat own = two ? seat : scene.ships[seat].position.x < twins.position.x ? 0 : 1;
  return cores[own] > 0 && cores[own] > cores[partner_of(own)] - most_lead ? own : partner_of(own);
}

/// The line from which every weapon of the ship reaches the target.
float firing_line(const sim::Scene& scene, const content::Content& content, Seat seat, const Target& target) {
  constexpr float kShareOfRange = 0.75F;
  constexpr float kHighest = kFieldHeight / 2;
  float range = kFieldHeight;
  const content::ShipModel& model = sim::model_of(scene, content, seat);
  for (const auto* weapons : {&model.shot, &model.focused}) {
    for (const std::uint32_t index : *weapons)
      range = std::min(range, sim::upgraded(content.weapons[index], scene.ships[seat].upgrades).range);
  }
  return std::clamp(target.position.y + target.core_radius() + range * kShareOfRange, kHighest, kHomeLine);
}

/// How far sideways the target flies before a shot arrives.
float lead_on(const sim::Scene& scene, const Target& target) {
  constexpr float kTicks = 20;
  if (target.is_boss && scene.boss) return scene.boss->velocity.x * kTicks;
  return std::ranges::find(scene.enemies, target.id, &sim::Enemy::id)->velocity.x * kTicks;
}

/// Roughly the share of a weapon's fire that lands on a circle at `offset` from the ship.
float share_landing(const content::WeaponFigures& weapon, int level, Vec2 offset, float radius) {
  constexpr float kShareOfHoming = 0.9F;
  if (!within(offset, {}, weapon.range + radius)) return 0;
  if (weapon.kind == Weapon::Kind::Locks) return 1;
  if (weapon.homing > 0) return kShareOfHoming;
  if (offset.y > 0) return 0;
  if (weapon.kind == Weapon::Kind::Beam)
    return std::abs(offset.x) < radius + weapon.width.at(level) / 2 ? 1 : 0;
  const int shots = weapon.count.whole_at(level);
  int landing = 0;
  for (int i = 0; i < shots; ++i) {
    const sim::Muzzle muzzle = sim::muzzle_of(weapon, level, i);
    const float x = muzzle.offset.x - offset.y * muzzle.degrees / kDegreesPerRadian;
    landing += std::abs(x - offset.x) < radius + weapon.radius ? 1 : 0;
  }
  return static_cast<float>(landing) / static_cast<float>(shots);
}

/// The harm that some weapons would do in a second. Harm beyond what kills counts for nothing.
float harm_of(const sim::Scene& scene, const content::Content& content, const sim::Ship& ship,
              std::span<const std::uint32_t> weapons) {
  constexpr float kMostKillsASecond = 3;
  float sum = 0;
  for (const std::uint32_t index : weapons) {
    const content::WeaponFigures weapon = sim::upgraded(content.weapons[index], ship.upgrades);
    const float whole = weapon.damage.at(ship.power_level()) * kTicksPerSecond;
    float harm = 0;
    sim::for_each_core(scene, content, [&](const Target& target, std::size_t core) {
      const Vec2 offset = target.core_position(core) - ship.position;
      harm += std::min(whole * share_landing(weapon, ship.power_level(), offset, target.core_radius()),
                       target.armour.health * kMostKillsASecond);
    });
    sum += weapon.kind == Weapon::Kind::Beam ? harm : std::min(harm, whole);
  }
  return sum;
}

}  // namespace

bool in_front(const Target& target, Vec2 ship) {
  constexpr float kLeastGap = 40;
  return target.position.y < std::max(ship.y, kHomeLine - 2 * kLeastGap) - kLeastGap;
}

Vec2 station_for(const sim::Scene& scene, const content::Content& content, const Target& target, Seat seat) {
  constexpr Vec2 kFlank{150, 190};
  const bool two = sim::count_in_play(scene.ships) == 2;
  // The second seat is the decoy, unless the first has taken that job.
  if (two && target.armour.guard == content::Guard::Shield && seat == 1 &&
      !draws_shield(scene.ships[0].position - target.position)) {
    return target.position + Vec2{target.position.x > kFieldWidth / 2 + 40 ? -kFlank.x : kFlank.x, kFlank.y};
  }
  const float apart = two ? target.armour.radius * (seat == 0 ? -0.35F : 0.35F) : 0;
  const float x =
      target.twins() ? target.core_position(core_to_take(scene, target, seat)).x : target.position.x + apart;
  return {x + lead_on(scene, target), firing_line(scene, content, seat, target)};
}

bool focus_pays(const sim::Scene& scene, const content::Content& content, Seat seat) {
  constexpr float kForNoChange = 1.1F;  // A charge is lost with each change.
  const sim::Ship& ship = scene.ships[seat];
  const content::ShipModel& model = sim::model_of(scene, content, seat);
  const float focused = harm_of(scene, content, ship, model.focused) * (ship.focused ? kForNoChange : 1);
  return focused > harm_of(scene, content, ship, model.shot) || tether_would_cut(scene, content, seat);
}

}  // namespace wingmate::pilot
