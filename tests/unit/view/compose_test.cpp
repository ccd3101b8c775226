// What a picture says besides where things are: its tune, its mechanics and its grade.
#include <gtest/gtest.h>

#include "client/session/compose_tune.hpp"
#include "client/session/grade.hpp"
#include "tests/unit/view/studio.hpp"

namespace wingmate::client {
namespace {

using picture::Mechanic;

struct Music : testing::Test {
  [[nodiscard]] std::string_view in_phase(sim::Phase phase) {
    scene.run.phase = phase;
    return tune_of(scene, content).name;
  }
  [[nodiscard]] std::string_view with_boss(std::uint32_t kind, sim::BossPhase phase) {
    scene.boss = sim::Boss{.kind = kind, .phase = phase};
    return in_phase(sim::Phase::Playing);
  }

  content::Content content{.stages = {{.music = "belt"}, {.music = "garden"}},
                           .bosses = {{.music = ""}, {.music = "final"}}};
  sim::Scene scene{.run = {.stage = 1}};
};

TEST_F(Music, FollowsTheRun) {
  EXPECT_EQ(in_phase(sim::Phase::Lobby), "menu");
  EXPECT_EQ(in_phase(sim::Phase::Playing), "garden");
  EXPECT_EQ(in_phase(sim::Phase::Results), "");
  EXPECT_EQ(in_phase(sim::Phase::GameOver), "");
  EXPECT_EQ(in_phase(sim::Phase::Ending), "ending");
}

TEST_F(Music, TheBossTunePlaysFromItsFirstAttackToItsLast) {
  EXPECT_EQ(with_boss(1, sim::BossPhase::Entering), "");
  EXPECT_EQ(with_boss(1, sim::BossPhase::Attacking), "final");
  EXPECT_EQ(with_boss(1, sim::BossPhase::Resting), "final");
  EXPECT_EQ(with_boss(1, sim::BossPhase::Dying), "");
}

TEST_F(Music, ABossWithNoTuneLetsTheStagePlayOn) {
  EXPECT_EQ(with_boss(0, sim::BossPhase::Entering), "garden");
  EXPECT_EQ(with_boss(0, sim::BossPhase::Attacking), "garden");
}

TEST_F(Music, AStagesTuneStartsFromTheTopAndResumesAfterABosss) {
  scene.run.phase = sim::Phase::Playing;
  EXPECT_EQ(tune_of(scene, content), (picture::Tune{"garden", false}));
  scene.run.stage_age = 60 * kTicksPerSecond;
  EXPECT_EQ(tune_of(scene, content), (picture::Tune{"garden", true}));
  scene.boss = sim::Boss{.kind = 1, .phase = sim::BossPhase::Attacking};
  EXPECT_EQ(tune_of(scene, content), (picture::Tune{"final", false}));
}

TEST(Grade, GoesByContinuesAndThenByPointsAMinute) {
  constexpr Tick kTenMinutes = 600 * kTicksPerSecond;
  EXPECT_EQ(grade_of(sim::Mode::Campaign, 50'000'000, kTenMinutes, 0), 'S');
  EXPECT_EQ(grade_of(sim::Mode::Campaign, 50'000'000, 2 * kTenMinutes, 0), 'A');
  EXPECT_EQ(grade_of(sim::Mode::Campaign, 0, 0, 0), 'B');
  EXPECT_EQ(grade_of(sim::Mode::Campaign, 50'000'000, kTenMinutes, 2), 'C');
  EXPECT_EQ(grade_of(sim::Mode::Campaign, 50'000'000, kTenMinutes, 3), 'D');
}

TEST(Grade, EachModeHasItsOwnPar) {
  constexpr Tick kMinute = 60 * kTicksPerSecond;
  EXPECT_EQ(grade_of(sim::Mode::BossRush, 3'000'000, kMinute, 0), 'S');
  EXPECT_EQ(grade_of(sim::Mode::Campaign, 3'000'000, kMinute, 0), 'A');
  EXPECT_EQ(grade_of(sim::Mode::Gauntlet, 3'000'000, kMinute, 0), 'B');
}

TEST(Mechanics, AnAttacksAreKnownWhileItsBossIsStillComing) {
  for (const std::uint32_t attack : {0, 1}) {
    Studio studio;
    studio.play({.drill = sim::Drill{0, attack}}, 5);
    const picture::Picture shown = studio.picture(studio.scene);
    ASSERT_TRUE(shown.banners.warning);
    EXPECT_EQ(shown.mechanics.has(Mechanic::Twins), attack == 0);
    EXPECT_FALSE(shown.mechanics.has(Mechanic::Laser));
  }
}

TEST(Mechanics, AnEnemysAreKnownBeforeItComes) {
  Studio studio;
  studio.content.enemies[0].armour.guard = content::Guard::Plating;
  studio.play({}, 5);
  ASSERT_TRUE(studio.scene.enemies.empty());
  EXPECT_TRUE(studio.picture(studio.scene).mechanics.has(Mechanic::Plating));
}

TEST(Results, WaitUntilTheBossHasFinishedExploding) {
  Studio studio;
  studio.play(kSecondAttack, sim::kBossEntryTicks + 5);
  studio.scene.boss->hull.cores = {};
  int exploding = 0;
  for (int tick = 0; !studio.picture(studio.scene).banners.results; ++tick) {
    ASSERT_LT(tick, 1000);
    exploding += studio.scene.explosions.empty() ? 0 : 1;
    sim::Events events;
    sim::step(studio.scene, studio.content, {.seats = {{{.presence = sim::Presence::Flying}}}}, events);
  }
  EXPECT_GT(exploding, 0);
  EXPECT_TRUE(studio.scene.explosions.empty());
}

}  // namespace
}  // namespace wingmate::client
