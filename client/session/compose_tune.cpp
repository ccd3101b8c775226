#include "client/session/compose_tune.hpp"

namespace wingmate::client {
namespace {

picture::Tune fight_tune(const sim::Scene& scene, const content::Content& content) {
  // Longer than the last tune takes to fade, so that a stage always begins its own from the top.
  constexpr Tick kOpeningTicks = 3 * kTicksPerSecond;
  if (!scene.boss || content.bosses[scene.boss->kind].music.empty())
    return {content.stages[scene.run.stage].music, scene.run.stage_age > kOpeningTicks};
  if (!scene.boss->solid() && !scene.rules.repeats_drill) return {};
  return {content.bosses[scene.boss->kind].music};
}

}  // namespace

picture::Tune tune_of(const sim::Scene& scene, const content::Content& content) {
  switch (scene.run.phase) {
    case sim::Phase::Lobby:
      return picture::kMenuTune;
    case sim::Phase::Playing:
    case sim::Phase::Draft:
      return fight_tune(scene, content);
    case sim::Phase::Ending:
      return {"ending"};
    default:
      return {};
  }
}

}  // namespace wingmate::client
