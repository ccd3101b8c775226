#include "shared/sim/scene.hpp"

#include <utility>

#include "shared/core/archive.hpp"
#include "shared/sim/lives.hpp"
#include "shared/sim/tether.hpp"
#include "shared/sim/weapons.hpp"

namespace wingmate::sim {
namespace {

void step_barrage(const Step& step) {
  Scene& scene = step.scene;
  pattern::Surroundings surroundings{.rank = scene.rules.rank_in(step.content.stages[scene.run.stage]),
                                     .targets = scene.sightings.current.positions};
  // A pattern played alone has no gun to pick its ship, so the ships take turns as its target.
  if (scene.timeline.barrage != 0 &&
      pick_target(scene, content::Aim::Alternate, {.age = scene.timeline.time}) == 1) {
    std::swap(surroundings.targets[0], surroundings.targets[1]);
  }
  const std::size_t before = scene.barrage.size();
  scene.barrage.step(step.content.patterns, surroundings);
  if (scene.barrage.size() > before) step.emit(EventKind::EnemyFire);
}

}  // namespace

void Step::emit(EventKind kind, std::uint32_t source, Vec2 position, std::uint32_t value) const {
  events.push_back({scene.tick, kind, source, position, value});
}

void step(Scene& scene, const content::Content& content, const TickInput& input, Events& events) {
  const Step step{scene, content, input, events};
  seat_ships(step);
  direct_run(step);
  if (in_motion(scene)) {
    step_ships(step);
    scene.sightings.record(scene.ships);
    step_markers(step);
    scene.lasers.clear();
    step_boss(step);
    step_enemies(step);
    step_death_fires(step);
    step_barrage(step);
    step_weapons(step);
    step_shots(step);
    step_tether(step);
    step_bombs(step);
    wreck_enemies(step);
    judge_boss(step);
    judge_ships(step);
    step_pickups(step);
    step_chain(step);
    step_overdrive(step);
    step_explosions(step);
    step_timeline(step);
    advance_run(step);
  }
  ++scene.tick;
}

std::uint64_t checksum(const Scene& scene) { return checksum_of(scene); }

}  // namespace wingmate::sim
