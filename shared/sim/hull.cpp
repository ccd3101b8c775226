#include "shared/sim/hull.hpp"

#include <algorithm>

#include "shared/core/trig.hpp"
#include "shared/sim/might.hpp"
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
/// A lone ship finds it harder to bring its tether to bear.
constexpr float kPlatedFactorAlone = 0.45F;
constexpr float kCutPlatingFactor = 2.5F;
constexpr float kShieldDegreesPerTick = 2.5F;
constexpr Tick kShieldCycleAlone = 4 * kTicksPerSecond;
constexpr float kRegrownShare = 0.4F;

/// With two ships the shield faces the nearer. Against one it is up for half the time.
void turn_shield(const Scene& scene, const Target& target, Tick age) {
  Hull& hull = target.hull;
  hull.shield_up = count_in_play(scene.ships) == 2 || age % kShieldCycleAlone < kShieldCycleAlone * 2 / 5;
  const Sighting& seen = scene.sightings.current;
  const float wanted = bearing(seen.positions[seen.nearest_to(target.position)] - target.position);
  hull.shield_facing = turn_towards(hull.shield_facing, wanted, kShieldDegreesPerTick);
}

void wound(const Step& step, const Target& target, std::size_t core, Seat seat, float damage) {
  Hull& hull = target.hull;
  if (hull.cores[core] <= 0) return;
  if (hull.screened) damage *= kBlockedFactor;
  damage *= might_of(step.scene, seat, target.position) / step.scene.gauntlet.toughness();
  hold_chain(step.scene.score);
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

void strike(const Step& step, const Target& target, std::size_t core, Blow blow) {
  Hull& hull = target.hull;
  const Ships& ships = step.scene.ships;
  const bool plated = target.armour.guard == content::Guard::Plating;
  hull.last_cut = false;
  if (plated || shields_against(hull, target.position, ships[blow.seat].position)) {
    step.emit(EventKind::ShotBlocked, blow.seat, blow.place);
    blow.damage *= plated && count_in_play(ships) == 1 ? kPlatedFactorAlone : kBlockedFactor;
  } else {
    hull.under_fire[blow.seat] = kUnderFireTicks;
    if (hull.shield_up) blow.damage *= kFlankFactor;
    if (hull.in_crossfire()) blow.damage *= kCrossfireFactor;
    const EventKind landed = hull.in_crossfire() ? EventKind::Crossfire : EventKind::ShotLanded;
    step.emit(hull.screened ? EventKind::ShotBlocked : landed, blow.seat, blow.place);
  }
  wound(step, target, core, blow.seat, blow.damage);
}

void cut(const Step& step, const Target& target, std::size_t core, Blow blow) {
  target.hull.under_fire[blow.seat] = kUnderFireTicks;
  target.hull.last_cut = true;
  if (target.armour.guard == content::Guard::Plating) blow.damage *= kCutPlatingFactor;
  step.emit(EventKind::TetherCut, blow.seat, blow.place);
  wound(step, target, core, blow.seat, blow.damage);
}

void blast(const Step& step, const Target& target, Seat seat, float damage) {
  for (std::size_t core = 0; core < target.hull.cores.size(); ++core) {
    wound(step, target, core, seat, target.twins() ? damage / 2 : damage);
  }
}

}  // namespace wingmate::sim
