#include "shared/sim/hull.hpp"

#include <algorithm>

#include "shared/core/trig.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

constexpr float kHealthForTwo = 1.8F;
/// A boss is nearly always in crossfire, and its attacks should last about as long for two as for one.
constexpr float kBossHealthForTwo = 2.5F;
constexpr float kCrossfireFactor = 1.3F;
constexpr float kBlockedFactor = 0.15F;
/// Makes up for the ship that holds the shield's attention and so cannot hit.
constexpr float kFlankFactor = 2;
constexpr float kShieldDegreesPerTick = 2.5F;
constexpr Tick kShieldCycleAlone = 4 * kTicksPerSecond;
constexpr float kRegrownShare = 0.4F;

/// Brings the sum or difference of two bearings into -180 to 180.
float shortest_turn(float degrees) {
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  return degrees;
}

/// With two ships the shield faces the nearer. Against one it is up for half the time.
void turn_shield(const Scene& scene, const Target& target, Tick age) {
  Hull& hull = target.hull;
  hull.shield_up = count_in_play(scene.ships) == 2 || age % kShieldCycleAlone < kShieldCycleAlone * 2 / 5;
  const Sighting& seen = scene.sightings.current;
  const float wanted = bearing(seen.positions[seen.nearest_to(target.position)] - target.position);
  const float turn =
      std::clamp(shortest_turn(wanted - hull.shield_facing), -kShieldDegreesPerTick, kShieldDegreesPerTick);
  hull.shield_facing = shortest_turn(hull.shield_facing + turn);
}

void wound(const Step& step, const Target& target, std::size_t core, Seat seat, float damage) {
  Hull& hull = target.hull;
  if (hull.cores[core] <= 0) return;
  // Health is kept as a share, so that a player who joins or leaves rebalances it at once.
  const Ships& ships = step.scene.ships;
  const float for_two = target.is_boss ? kBossHealthForTwo : kHealthForTwo;
  const float health = target.armour.health * (ships[0].present() && ships[1].present() ? for_two : 1);
  hull.cores[core] = std::max(0.F, hull.cores[core] - damage * (target.twins() ? 2.F : 1.F) / health);
  hull.last_striker = seat;
  if (hull.cores[core] > 0 || hull.destroyed()) return;
  hull.regrow = count_in_play(ships) == 2 ? kRegrowTicks : kRegrowTicksAlone;
  explode(step, ExplosionKind::Burst, target.core_position(core), kCoreRadius);
  step.emit(EventKind::CoreDown, target.id, target.core_position(core));
}

}  // namespace

Hull new_hull(const content::Armour& armour) {
  return {.cores = {1, armour.guard == content::Guard::Twins ? 1.F : 0.F}};
}

float health_share(const Hull& hull, const content::Armour& armour) {
  return (hull.cores[0] + hull.cores[1]) / (armour.guard == content::Guard::Twins ? 2.F : 1.F);
}

bool shields_against(const Hull& hull, Vec2 position, Vec2 ship) {
  return hull.shield_up &&
         std::abs(shortest_turn(bearing(ship - position) - hull.shield_facing)) < kShieldHalfArc;
}

void step_hull(const Step& step, const Target& target, Tick age) {
  Hull& hull = target.hull;
  for (Timer& timer : hull.under_fire) runs_out(timer);
  if (target.armour.guard == content::Guard::Shield) turn_shield(step.scene, target, age);
  if (runs_out(hull.regrow) && !hull.destroyed()) hull.cores[hull.cores[0] <= 0 ? 0 : 1] = kRegrownShare;
}

void strike(const Step& step, const Target& target, std::size_t core, Seat seat, float damage) {
  Hull& hull = target.hull;
  if (shields_against(hull, target.position, step.scene.ships[seat].position)) {
    step.emit(EventKind::ShotBlocked, seat, target.position);
    wound(step, target, core, seat, damage * kBlockedFactor);
    return;
  }
  hull.under_fire[seat] = kUnderFireTicks;
  if (hull.shield_up) damage *= kFlankFactor;
  if (hull.in_crossfire()) damage *= kCrossfireFactor;
  step.emit(hull.in_crossfire() ? EventKind::Crossfire : EventKind::ShotLanded, seat,
            target.core_position(core));
  wound(step, target, core, seat, damage);
}

void blast(const Step& step, const Target& target, Seat seat, float damage) {
  for (std::size_t core = 0; core < target.hull.cores.size(); ++core) {
    wound(step, target, core, seat, target.twins() ? damage / 2 : damage);
  }
}

}  // namespace wingmate::sim
