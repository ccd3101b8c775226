#include "shared/sim/timeline.hpp"

#include <algorithm>
#include <utility>

#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

using What = content::Spawn::What;

void send(const Step& step, const content::Spawn& spawn) {
  Timeline& timeline = step.scene.timeline;
  const std::uint32_t id = ++timeline.sent;
  if (spawn.is_boss()) return spawn_boss(step, id, spawn.kind);
  if (spawn.is_enemy()) return spawn_enemy(step, id, spawn);
  if (!applies(step.scene, spawn.condition)) return;
  if (spawn.what == What::Backdrop) {
    timeline.scroll.previous = std::exchange(timeline.scroll.backdrop, spawn.kind);
    timeline.scroll.changed_at = step.scene.run.stage_age;
  } else if (timeline.props.size() < kMostProps) {
    timeline.props.push_back({timeline.next});
  }
}

void step_sights(const Step& step, const std::vector<content::Spawn>& spawns) {
  constexpr float kPaceChange = 0.03F;
  Timeline& timeline = step.scene.timeline;
  for (Prop& prop : timeline.props) ++prop.age;
  std::erase_if(timeline.props, [&](const Prop& prop) {
    const content::Spawn& spawn = spawns[prop.spawn];
    return prop.age > (spawn.what == What::Line ? step.content.lines[spawn.kind].lasts
                                                : step.content.paths[spawn.course.path].duration());
  });
  Scroll& scroll = timeline.scroll;
  const float wanted = scroll.backdrop ? step.content.backdrops[*scroll.backdrop].pace : 1;
  scroll.pace += std::clamp(wanted - scroll.pace, -kPaceChange, kPaceChange);
  scroll.distance += scroll.pace;
}

/// The backdrop against which the stage sets that boss.
std::optional<std::uint32_t> backdrop_of_boss(const content::Stage& stage, std::uint32_t boss) {
  std::optional<std::uint32_t> backdrop;
  for (const content::Spawn& spawn : stage.timeline) {
    if (spawn.is_boss() && spawn.kind == boss) break;
    if (spawn.what == What::Backdrop) backdrop = spawn.kind;
  }
  return backdrop;
}

}  // namespace

void start_timeline(const Step& step) {
  Scene& scene = step.scene;
  const content::Stage& stage = step.content.stages[scene.run.stage];
  scene.timeline = {.sent = scene.timeline.sent};
  if (const std::optional<Drill>& drill = scene.rules.drill) {
    scene.timeline.next = stage.timeline.size();
    scene.timeline.scroll.previous = scene.timeline.scroll.backdrop = backdrop_of_boss(stage, drill->boss);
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
  step_sights(step, spawns);
  for (; !step.scene.boss && timeline.next < spawns.size() && spawns[timeline.next].time <= timeline.time;
       ++timeline.next) {
    send(step, spawns[timeline.next]);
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
