#include "client/replay/rerun.hpp"

#include "shared/core/clock_text.hpp"
#include "shared/sim/validate.hpp"

namespace wingmate::replay {

Result<> Rerun::begin_stretch() {
  Result<InputStretch> stretch = unpack<InputStretch>(replay_->stretches()[stretch_].inputs);
  if (stretch) inputs_ = stretch->ticks();
  if (inputs_.empty()) return fail("its inputs are damaged");
  std::ranges::reverse(inputs_);

  std::optional<sim::Scene>& scene = stretch->scene;
  const std::optional<sim::Rules>& start = stretch->start;
  const bool begins_run = stretch_ == 0 && start && scene && *scene == sim::Scene{.tick = scene->tick};
  if (start.has_value() != begins_run || (stretch_ == 0 && !scene) ||
      (start && !sim::is_valid(*start, *content_)) || (scene && !sim::is_valid(*scene, *content_))) {
    return fail("its inputs do not fit its stages");
  }
  if (scene && !begins_run && !first_gap_) first_gap_ = frames_;
  if (scene) scene_ = std::move(*scene);
  return {};
}

Result<> Rerun::step() {
  if (inputs_.empty()) {
    if (Result<> begun = begin_stretch(); !begun) return begun;
  }
  events_.clear();
  sim::step(scene_, *content_, inputs_.back(), events_);
  inputs_.pop_back();
  follow(progress_, scene_, *content_);
  ++ticks_;
  if (has_frame(scene_)) ++frames_;
  if (ticks_ == 1 && title_of(scene_.rules, *content_) != replay_->head().title)
    return fail("its inputs are of another mode, difficulty or stage than it says");
  if (!inputs_.empty()) return {};
  const Progress& claimed = replay_->stretches()[stretch_++].progress;
  if (progress_ == claimed && frames_ == replay_->first_frame(stretch_)) return {};
  return fail("its inputs do not give the run that it shows at {}: a score of {}, and it says {}",
              clock_text(frames_), progress_.score, claimed.score);
}

Verdict verify(const Replay& replay, const content::SharedContent& campaign) {
  const Result<content::SharedContent> content = replay.content(campaign);
  if (!content) return {replay.frames(), 0, replay.outcome(), content.error()};
  Verdict verdict;
  Rerun rerun(replay, *content);
  while (!rerun.over() && verdict.objection.empty()) {
    if (const Result<> stepped = rerun.step(); !stepped) verdict.objection = stepped.error();
    const sim::Scene& scene = rerun.scene();
    const auto is_covered = [](const sim::Ship& ship) {
      return ship.seated() && ship.presence != sim::Presence::Flying;
    };
    if (sim::in_motion(scene) && std::ranges::any_of(scene.ships, is_covered)) ++verdict.covered_ticks;
  }
  verdict.ticks = rerun.ticks();
  verdict.progress = rerun.progress();
  if (const std::optional<Tick> gap = rerun.first_gap(); gap && verdict.objection.empty()) {
    verdict.objection = *gap == 0 ? "it begins in the middle of the run"
                                  : "it lacks the inputs of an outage at " + clock_text(*gap);
  }
  if (!replay.damage().empty()) verdict.objection = replay.damage();
  return verdict;
}

}  // namespace wingmate::replay
