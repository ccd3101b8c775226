#include "tests/sim/arena.hpp"

namespace wingmate::sim {
namespace {

/// Two stages in a row, each of one enemy that is gone after a second.
content::SharedContent brief_campaign() {
  content::Source source = (*support::load_stage(R"(
      name = "Brief"
      path.by = [[0, 0, 0], [1, 9, 9]]
      enemy.it = { sprite = "dart", health = 1 }
      wave = [{ time = 0, enemy = "it", path = "by" }])"))
                               ->source;
  source.outline.stages.push_back(source.outline.stages[0]);
  source.outline.campaign_length = 2;
  return content::load_source(source).value();
}

TEST(Run, GoesFromStageToStageToTheEndingAndBackToTheLobby) {
  Sortie sortie{brief_campaign()};
  sortie.run_until(EventKind::StageCleared);
  EXPECT_EQ(sortie.scene.score.points, stage_bonus(sortie.scene));
  EXPECT_EQ(sortie.run_until(EventKind::StageBegan), kResultsTicks);
  sortie.run_until(EventKind::StageCleared);
  sortie.run(kResultsTicks + kNoticeTicks);
  EXPECT_EQ(sortie.scene.run.phase, Phase::Ending);
  sortie.tap(1, button::kConfirm);
  EXPECT_EQ(sortie.scene.run.phase, Phase::Lobby);
  EXPECT_EQ(sortie.events.back().value, 1);
}

TEST(Run, AnEndlessOneStartsOver) {
  Sortie sortie{brief_campaign(), 2, {.endless = true}};
  sortie.run_until(EventKind::StageBegan);
  sortie.run_until(EventKind::StageBegan);
  EXPECT_EQ(sortie.scene.run.stage, 0);
  EXPECT_EQ(sortie.scene.run.phase, Phase::Playing);
}

Sortie at_game_over() {
  Sortie sortie{arena(), 1};
  sortie.scene.score.points = 1234;
  for (int life = 0; life <= kStartingLives; ++life) cost_a_life(sortie, 0);
  return sortie;
}

TEST(Run, AContinueResetsTheScoreAndRestoresTheLives) {
  Sortie sortie = at_game_over();
  sortie.tap(0, button::kConfirm);
  EXPECT_EQ(sortie.scene.run.phase, Phase::GameOver)
      << "a button that is still being hammered must not count";
  sortie.run(kNoticeTicks);
  sortie.tap(0, button::kConfirm);
  EXPECT_EQ(sortie.scene.run.continues, 1);
  EXPECT_EQ(sortie.scene.score.points, 0);
  EXPECT_EQ(sortie.ship().lives, kStartingLives);
  EXPECT_EQ(sortie.ship().power, kMostPower);
}

TEST(Run, AnUnansweredGameOverLeadsToTheLobbyAndANewRunStartsFresh) {
  Sortie sortie = at_game_over();
  EXPECT_EQ(sortie.run_until(EventKind::RunEnded), kContinueTicks);
  EXPECT_EQ(sortie.scene.score.points, 1234);
  sortie.input.start = Rules{};
  sortie.run(1);
  EXPECT_TRUE(sortie.ship().in_play());
  EXPECT_EQ(sortie.scene.score.points, 0);
}

TEST(Run, AGameOverWaitsForAPlayerWhoIsAway) {
  Sortie sortie = at_game_over();
  sortie.input.seats[0].presence = Presence::Away;
  sortie.run(2 * kContinueTicks);
  EXPECT_EQ(sortie.scene.run.phase, Phase::GameOver);
}

TEST(Run, AStartThatNamesNoStageIsIgnored) {
  EXPECT_EQ(Sortie(arena(), 1, {.first_stage = 7}).scene.run.phase, Phase::Lobby);
}

TEST(Pause, EitherPlayerPausesAndEitherResumesAfterACountdownWhileTicksKeepCounting) {
  Sortie sortie{arena()};
  sortie.tap(1, button::kPause);
  const Scene paused = sortie.scene;
  sortie.run(100);
  sortie.tap(0, button::kConfirm);
  sortie.run(kResumeTicks - 2);
  EXPECT_EQ(sortie.scene.run.elapsed, paused.run.elapsed);
  EXPECT_GT(sortie.scene.tick, paused.tick + 100);
  EXPECT_EQ(sortie.count(EventKind::Countdown), 3);
  sortie.run(1);
  EXPECT_TRUE(in_motion(sortie.scene));
}

TEST(Pause, OutlastsWhoeverCalledItUntilThePartnerResumes) {
  for (const Presence gone : {Presence::Empty, Presence::Away}) {
    Sortie sortie{arena()};
    sortie.tap(1, button::kPause);
    sortie.input.seats[1].presence = gone;
    sortie.run(2 * kPatienceTicks);
    EXPECT_EQ(sortie.scene.run.paused_by, gone == Presence::Empty ? 0 : 1);
    sortie.tap(0, button::kConfirm);
    sortie.run(kResumeTicks);
    EXPECT_TRUE(in_motion(sortie.scene));
  }
}

/// The first ship is down, and the second has just gone away.
Sortie stranded_sortie() {
  Sortie sortie{arena()};
  sortie.ship().beacon = kBeaconTicks;
  sortie.input.seats[1].presence = Presence::Away;
  sortie.run(1);
  return sortie;
}

TEST(Stranded, TheWaitEndsInAGameOverUnlessThePartnerComesBack) {
  EXPECT_EQ(stranded_sortie().run_until(EventKind::GameOver), kPatienceTicks);

  Sortie sortie = stranded_sortie();
  sortie.run(kPatienceTicks - 1);
  sortie.input.seats[1].presence = Presence::Flying;
  sortie.run(2);
  EXPECT_TRUE(in_motion(sortie.scene));
  EXPECT_FALSE(sortie.scene.run.stranded());
}

TEST(Stranded, APlayerMayGoOnAtThePriceOfAContinueAndThePartnerKeepsTheSeat) {
  Sortie sortie = stranded_sortie();
  sortie.tap(0, button::kConfirm);
  EXPECT_EQ(sortie.scene.run.phase, Phase::Playing) << "a hiccup must not end the game";
  for (int answer = 0; answer < 2; ++answer) {
    sortie.run(kNoticeTicks);
    sortie.tap(0, button::kConfirm);
  }
  EXPECT_TRUE(in_motion(sortie.scene));
  EXPECT_EQ(sortie.scene.run.continues, 1);
  EXPECT_TRUE(sortie.scene.ships[1].seated());
}

TEST(Stranded, APauseHoldsTheCountdownAndResumingDoesNotGiveUp) {
  Sortie sortie = stranded_sortie();
  sortie.run(kNoticeTicks);
  sortie.tap(0, button::kPause);
  sortie.run(2 * kPatienceTicks);
  sortie.tap(0, button::kConfirm);
  sortie.run(kResumeTicks);
  EXPECT_TRUE(sortie.scene.run.stranded());
}

TEST(Pause, RetiringWorksOnlyFromAPause) {
  Sortie sortie{arena()};
  sortie.tap(0, button::kRetire);
  sortie.tap(0, button::kPause);
  EXPECT_EQ(sortie.scene.run.phase, Phase::Playing);
  sortie.tap(0, button::kRetire);
  EXPECT_EQ(sortie.scene.run.phase, Phase::Lobby);
}

TEST(Pause, TheGameWaitsWhileEveryPlayerIsAway) {
  Sortie sortie{arena(), 1};
  sortie.input.seats[0].presence = Presence::Away;
  sortie.run(100);
  EXPECT_EQ(sortie.scene.run.elapsed, 1);
}

}  // namespace
}  // namespace wingmate::sim
