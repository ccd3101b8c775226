#include "client/session/compose_setting.hpp"

namespace wingmate::client {
namespace {

using What = content::Spawn::What;

float presence_of(const sim::Boss& boss) {
  if (boss.phase == sim::BossPhase::Entering)
    return 1 - picture::share_of(boss.phase_left, sim::kBossEntryTicks);
  if (boss.phase == sim::BossPhase::Dying) return picture::share_of(boss.phase_left, sim::kBossDeathTicks);
  return boss.phase == sim::BossPhase::Gone ? 0 : 1;
}

picture::Backdrop backdrop_of(const ShownScene& shown) {
  constexpr Tick kChangeTicks = 2 * kTicksPerSecond;
  const sim::Scene& scene = shown.scene;
  const sim::Scroll& scroll = scene.timeline.scroll;
  const auto name_of = [&](std::optional<std::uint32_t> backdrop) -> std::string_view {
    return backdrop ? shown.content.backdrops[*backdrop].background
                    : shown.content.stages[scene.run.stage].background;
  };
  const bool changed = name_of(scroll.backdrop) != name_of(scroll.previous);
  const bool cleared = scene.run.phase == sim::Phase::Results;
  return {.name = name_of(scroll.backdrop),
          .former = name_of(scroll.previous),
          .change = {changed ? std::max(scroll.changed_at + kChangeTicks - scene.run.stage_age, 0) : 0,
                     kChangeTicks},
          .scrolled = scroll.distance - scroll.pace * shown.lag(),
          .pace = scroll.pace,
          .follows_another = scene.run.elapsed > scene.run.stage_age,
          .ends_in = cleared ? std::optional(sim::kResultsTicks - scene.run.phase_age) : std::nullopt,
          .boss_presence = scene.boss ? presence_of(*scene.boss) : 0};
}

picture::Scenery scenery_of(const ShownScene& shown, const content::Spawn& spawn, Tick age) {
  const content::Scenery& scenery = shown.content.scenery[spawn.kind];
  const auto at = [&](Tick tick) { return spawn.course.at(shown.content.paths, std::max(tick, 0)); };
  return {scenery.sprite, mix(at(age - 1), at(age), shown.between), scenery.size,
          scenery.spin * (static_cast<float>(age) - shown.lag()), spawn.course.mirrored};
}

void list_sprites(const content::BossKind& boss, const content::Content& content,
                  std::vector<std::string_view>& sprites) {
  for (const content::Attack& attack : boss.attacks) {
    sprites.emplace_back(attack.sprite);
    for (const content::Part& part : attack.parts) sprites.emplace_back(content.enemies[part.kind].sprite);
    for (const content::Spawn& escort : attack.escorts)
      sprites.emplace_back(content.enemies[escort.kind].sprite);
  }
}

/// Lists what the timeline sends in its next few seconds.
void list_upcoming(const sim::Scene& scene, const content::Content& content, picture::Upcoming& upcoming) {
  constexpr Tick kForesightTicks = 8 * kTicksPerSecond;
  const sim::Run& run = scene.run;
  upcoming.foe_sprites.clear();
  upcoming.scenery_sprites.clear();
  upcoming.backdrop.reset();
  if (scene.boss) list_sprites(content.bosses[scene.boss->kind], content, upcoming.foe_sprites);
  const std::optional<std::uint32_t> moves_on =
      run.phase == sim::Phase::Results ? sim::next_stage(scene, content) : std::nullopt;
  const content::Stage& stage = content.stages[moves_on.value_or(run.stage)];
  const sim::Timeline start;
  const sim::Timeline& timeline = moves_on ? start : scene.timeline;
  if (moves_on) upcoming.backdrop = stage.background;
  for (std::size_t i = timeline.next; i < stage.timeline.size(); ++i) {
    const content::Spawn& spawn = stage.timeline[i];
    if (spawn.time > timeline.time + kForesightTicks) break;
    if (spawn.is_enemy()) upcoming.foe_sprites.emplace_back(content.enemies[spawn.kind].sprite);
    if (spawn.is_boss()) list_sprites(content.bosses[spawn.kind], content, upcoming.foe_sprites);
    if (spawn.what == What::Scenery)
      upcoming.scenery_sprites.emplace_back(content.scenery[spawn.kind].sprite);
    if (spawn.what == What::Backdrop && !upcoming.backdrop)
      upcoming.backdrop = content.backdrops[spawn.kind].background;
  }
}

}  // namespace

void compose_setting(const ShownScene& shown, picture::Picture& picture) {
  picture.backdrop = backdrop_of(shown);
  picture.scenery.clear();
  for (const sim::Prop& prop : shown.scene.timeline.props) {
    const content::Spawn& spawn = shown.content.stages[shown.scene.run.stage].timeline[prop.spawn];
    if (spawn.what == What::Scenery) picture.scenery.push_back(scenery_of(shown, spawn, prop.age));
  }
  list_upcoming(shown.scene, shown.content, picture.upcoming);
}

}  // namespace wingmate::client
