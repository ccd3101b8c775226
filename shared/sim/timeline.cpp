#include "shared/sim/timeline.hpp"

#include "shared/sim/scene.hpp"

namespace wingmate::sim {

void start_timeline(const Step& step) {
  Scene& scene = step.scene;
  const content::Stage& stage = step.content.stages[scene.run.stage];
  scene.timeline = {.sent = scene.timeline.sent};
  if (const std::optional<Drill>& drill = scene.rules.drill) {
    scene.timeline.next = stage.timeline.size();
    spawn_boss(step, ++scene.timeline.sent, drill->boss, drill->attack);
  } else if (stage.barrage) {
    scene.timeline.barrage = scene.barrage.start(step.content.patterns, {.pattern = *stage.barrage,
                                                                         .position = content::kBarrageOrigin,
                                                                         .seed = scene.rules.seed,
                                                                         .repeats = scene.rules.endless});
  }
}

void step_timeline(const Step& step) {
  Timeline& timeline = step.scene.timeline;
  const std::vector<content::Spawn>& spawns = step.content.stages[step.scene.run.stage].timeline;
  for (; !step.scene.boss && timeline.next < spawns.size() && spawns[timeline.next].time <= timeline.time;
       ++timeline.next) {
    const content::Spawn& spawn = spawns[timeline.next];
    const std::uint32_t id = ++timeline.sent;
    if (spawn.is_boss) {
      spawn_boss(step, id, spawn.kind);
    } else if (applies(step.scene, spawn.condition)) {
      spawn_enemy(step, id, timeline.next);
    }
  }
  if (!step.scene.boss) ++timeline.time;
}

bool timeline_over(const Step& step) {
  const Scene& scene = step.scene;
  const content::Stage& stage = step.content.stages[scene.run.stage];
  if (stage.barrage) return !scene.barrage.is_running(scene.timeline.barrage) && scene.barrage.size() == 0;
  return scene.timeline.next >= stage.timeline.size() && !scene.boss && scene.enemies.empty();
}

}  // namespace wingmate::sim
