// Flying a replay's inputs again proves its score, and nothing else does.
#include "client/replay/rerun.hpp"
#include "tests/replay/rig.hpp"

namespace wingmate::replay {
namespace {

using testing::HasSubstr;

Bytes with_inputs(std::size_t index, const std::function<void(InputStretch&)>& change) {
  return support::with_stretch(short_run().file, index, [&](Stretch& stretch) {
    InputStretch inputs = unpack<InputStretch>(stretch.inputs).value();
    change(inputs);
    stretch.inputs = protocol::compress(encode(inputs));
  });
}

TEST(Verify, ProvesTheScoreOfAnHonestRunWithoutItsStagesAtHand) {
  const Verdict verdict = verify(opened(short_run().file), nullptr);
  EXPECT_EQ(verdict.objection, "");
  EXPECT_EQ(verdict.ticks, kShortRun);
  EXPECT_GT(verdict.progress.score, 0);
  EXPECT_EQ(verdict.progress.score, short_run().scenes.back().score.points);
  EXPECT_EQ(verdict.covered_ticks, 0);
}

TEST(Verify, CountsTheTicksOnWhichAShipWasKeptFromHarm) {
  const auto cover = [](Tick tick, sim::TickInput& input) {
    if (tick >= 20) input.seats[1].presence = sim::Presence::Covered;
  };
  EXPECT_EQ(
      verify(opened(support::record(support::proving_ground(), 50, {}, cover).file), nullptr).covered_ticks,
      30);
}

TEST(Verify, RefusesARaisedScoreAHarderTitleAndOtherInputs) {
  const Bytes& file = short_run().file;
  EXPECT_THAT(objection_to(support::with_stretch(file, 3, [](Stretch& last) { ++last.progress.best_score; })),
              HasSubstr("do not give the run that it shows at 0:16"));
  EXPECT_THAT(objection_to(support::with_head(file, [](Head& head) { head.title.difficulty = "insane"; })),
              HasSubstr("another mode, difficulty or stage"));
  const auto hold_fire = [](InputStretch& inputs) {
    for (HeldInput& held : inputs.seats[0]) held.input.buttons = 0;
  };
  EXPECT_THAT(objection_to(with_inputs(0, hold_fire)), HasSubstr("do not give the run"));
  EXPECT_THAT(objection_to(with_inputs(1, [](InputStretch& inputs) { inputs.seats[1].pop_back(); })),
              HasSubstr("inputs are damaged"));
}

TEST(Verify, TakesNobodysWordForAScene) {
  const auto plant = [](InputStretch& inputs) { inputs.scene = short_run().scenes[kStretchTicks - 1]; };
  EXPECT_EQ(objection_to(with_inputs(1, plant)), "it lacks the inputs of an outage at 0:05");
  const auto head_start = [](InputStretch& inputs) { inputs.scene.value().score.points = 1; };
  EXPECT_THAT(objection_to(with_inputs(0, head_start)), HasSubstr("do not fit"));
  const auto no_such_stage = [](InputStretch& inputs) { inputs.start.value().first_stage = 9; };
  EXPECT_THAT(objection_to(with_inputs(0, no_such_stage)), HasSubstr("do not fit"));
}

TEST(Verify, UnderOtherRulesItSaysThatItCannotAndTheReplayStillShows) {
  const Bytes file = support::with_head(short_run().file, [](Head& head) { ++head.rules_version; });
  EXPECT_THAT(objection_to(file), HasSubstr("other rules"));
  Projector projector = projected(file);
  projector.seek(projector.last());
  EXPECT_EQ(projector.frame().picture.hud.team.score, short_run().scenes.back().score.points);
}

TEST(Rerun, GivesTheVerySceneBehindAFrame) {
  const Replay replay = opened(short_run().file);
  Rerun rerun(replay, replay.content(nullptr).value());
  while (rerun.frames() <= 700) ASSERT_TRUE(rerun.step());
  EXPECT_EQ(rerun.scene(), short_run().scenes[700]);
}

TEST(Verify, ARunOfAMinuteCanBeProvedAfterTheGamesOwnStagesChange) {
  const content::SharedContent own = support::proving_ground();
  const auto objection_after = [&](Tick ticks) {
    Recorder recorder(own, {.own_digest = own->digest, .effort = protocol::Effort::Quick}, {});
    for (sim::TickInput input{{{{0, sim::Presence::Flying}}}, sim::Rules{}}; ticks-- > 0;
         input.start.reset()) {
      recorder.step(input);
      input.seats[0].buttons = sim::button::kPause;
    }
    recorder.finish();
    return objection_to(recorder.take_bytes());
  };
  EXPECT_THAT(objection_after(55 * kTicksPerSecond), HasSubstr("other rules: the stages"));
  EXPECT_EQ(objection_after(60 * kTicksPerSecond), "");
}

}  // namespace
}  // namespace wingmate::replay
