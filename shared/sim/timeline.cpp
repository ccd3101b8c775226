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
  if (timeline.until && (spawn.is_boss() || spawn.what == What::Line)) return;
  if (!applies(step.scene, spawn.condition)) return;
  if (spawn.is_boss()) {
    spawn_boss(step, id, spawn.kind);
  } else if (spawn.is_enemy()) {
    spawn_enemy(step, id, spawn);
  } else if (spawn.what == What::Backdrop) {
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

/// Skips the spawns before `next`, and sets the scene as they would have left it at `time`.
void skip_to(const Step& step, const std::vector<content::Spawn>& spawns, std::uint32_t next, Tick time) {
  Timeline& timeline = step.scene.timeline;
  timeline.time = time;
  for (; timeline.next < next; ++timeline.next) {
    const content::Spawn& spawn = spawns[timeline.next];
    const Tick age = std::max(time - spawn.time, 0);
    if (spawn.what == What::Backdrop) timeline.scroll.previous = timeline.scroll.backdrop = spawn.kind;
    const bool in_view =
        spawn.what == What::Scenery && age < step.content.paths[spawn.course.path].duration();
    if (in_view && timeline.props.size() < kMostProps) timeline.props.push_back({timeline.next, age});
  }
}

void start_duel(const Step& step, const std::vector<content::Spawn>& spawns, const Leg::Duel& duel) {
  constexpr Timer kDrillEntryTicks = 90;
  Scene& scene = step.scene;
  const auto entry = std::ranges::find_if(
      spawns, [&](const content::Spawn& spawn) { return spawn.is_boss() && spawn.kind == duel.boss; });
  if (entry != spawns.end()) skip_to(step, spawns, entry - spawns.begin(), entry->time);
  scene.timeline.next = spawns.size();
  Boss& boss = spawn_boss(step, ++scene.timeline.sent, duel.boss, duel.first_attack);
  boss.last_attack = duel.last_attack;
  if (scene.rules.repeats_drill) boss.phase_left = kDrillEntryTicks;
}

void start_stretch(const Step& step, const std::vector<content::Spawn>& spawns, Leg::Stretch stretch) {
  // Time to get ready, and for a partner's client to learn that the leg has begun.
  constexpr Tick kLeadInTicks = 3 * kGuessHorizon;
  const auto first = std::ranges::lower_bound(spawns, stretch.from, {}, &content::Spawn::time);
  skip_to(step, spawns, first - spawns.begin(), std::max(stretch.from - kLeadInTicks, 0));
  step.scene.timeline.until = stretch.until;
}

bool has_spawn_left(const Timeline& timeline, const std::vector<content::Spawn>& spawns) {
  return timeline.next < spawns.size() &&
         spawns[timeline.next].time < timeline.until.value_or(content::kNever);
}

}  // namespace

void start_timeline(const Step& step, const Leg& leg) {
  Scene& scene = step.scene;
  const content::Stage& stage = step.content.stages[leg.stage];
  scene.timeline = {.sent = scene.timeline.sent};
  if (leg.duel) {
    start_duel(step, stage.timeline, *leg.duel);
  } else if (leg.stretch) {
    start_stretch(step, stage.timeline, *leg.stretch);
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
  for (; !step.scene.boss && has_spawn_left(timeline, spawns) && spawns[timeline.next].time <= timeline.time;
       ++timeline.next) {
    send(step, spawns[timeline.next]);
  }
  if (!step.scene.boss) ++timeline.time;
}

bool timeline_over(const Step& step) {
  const Scene& scene = step.scene;
  const content::Stage& stage = step.content.stages[scene.run.stage];
  if (stage.barrage) return !scene.barrage.is_running(scene.timeline.barrage) && scene.barrage.size() == 0;
  const auto is_line = [&](const Prop& prop) { return stage.timeline[prop.spawn].what == What::Line; };
  return !has_spawn_left(scene.timeline, stage.timeline) && !scene.boss && scene.enemies.empty() &&
         std::ranges::none_of(scene.timeline.props, is_line);
}

}  // namespace wingmate::sim
