#include <gmock/gmock.h>

#include "tests/sim/arena.hpp"

namespace wingmate::sim {
namespace {

Tick ticks_to_kill(const std::string& keys, int players, int firing) {
  Sortie sortie{arena_with_enemy(keys), players};
  for (int seat = 0; seat < firing; ++seat) open_fire(sortie, seat, 240);
  return sortie.run_until(EventKind::EnemyDestroyed);
}

TEST(Enemies, FollowTheirPathMirroredAndLeaveAtItsEnd) {
  Sortie sortie{arena(R"(path.slide = [[0, 0, 100], [2, 120, 100]]
                         [[wave]]
                         time = 0
                         enemy = "late"
                         path = "slide"
                         at = [10, 0]
                         mirror = "both")")};
  sortie.run(61);
  ASSERT_EQ(sortie.scene.enemies.size(), 2);
  EXPECT_NEAR(sortie.scene.enemies[0].position.x, 70, 0.01);
  EXPECT_NEAR(sortie.scene.enemies[1].position.x, 410, 0.01);
  sortie.run(61);
  EXPECT_TRUE(sortie.scene.enemies.empty());
}

TEST(Enemies, AKillScoresExplodesAndDrops) {
  Sortie sortie{arena_with_enemy("health = 5, score = 500, drops = ['power', 'gem']")};
  open_fire(sortie, 0, 240);
  sortie.run_until(EventKind::EnemyDestroyed);
  EXPECT_GE(sortie.scene.score.points, 500);
  EXPECT_EQ(sortie.scene.pickups.size(), 2);
  ASSERT_EQ(sortie.scene.explosions.size(), 1);
  sortie.run(sortie.scene.explosions[0].duration());
  EXPECT_TRUE(sortie.scene.explosions.empty());
  EXPECT_TRUE(sortie.scene.enemies.empty());
}

TEST(Enemies, HealthFollowsTheSeatsTakenAndCrossfireMoreThanMakesUpForIt) {
  const Tick alone = ticks_to_kill("health = 600", 1, 1);
  EXPECT_GT(ticks_to_kill("health = 600", 2, 1), alone * 1.7);
  EXPECT_LT(ticks_to_kill("health = 600", 2, 2), alone * 0.75);
}

TEST(Enemies, APartnerWhoLeavesRebalancesThemAtOnce) {
  Sortie sortie{arena_with_enemy("health = 600")};
  open_fire(sortie, 0, 240);
  sortie.input.seats[1].presence = Presence::Empty;
  EXPECT_EQ(sortie.run_until(EventKind::EnemyDestroyed), ticks_to_kill("health = 600", 1, 1));
}

TEST(Enemies, ADiverFliesAtAShipAndItsBodyHits) {
  Sortie sortie{arena_with_enemy("health = 9, solid = true, dive = { start = 1, speed = 300 }"), 1};
  EXPECT_NEAR(sortie.run_until(EventKind::ShipHit), 60 + 74, 4);
}

TEST(Guns, AimedFireHitsAShipThatStandsStill) {
  for (const Seat seat : kSeats) {
    Sortie sortie{arena_with_enemy(fmt::format("health = 9, guns = [{{ pattern = 'aimed', aim = '{}' }}]",
                                               seat == 0 ? "first" : "second"))};
    sortie.run_until(EventKind::ShipHit);
    EXPECT_GT(sortie.ship(seat).doom, 0);
  }
}

TEST(Guns, NothingFiresFromOnTopOfAShip) {
  Sortie sortie{arena_with_enemy("health = 9, guns = [{ pattern = 'aimed', start = 1 }]")};
  sortie.ship(1).position = {240, 230};
  sortie.run(200);
  EXPECT_EQ(sortie.count(EventKind::EnemyFire), 0);
}

TEST(Guns, TakePartOnlyInTheGamesThatTheyAreFor) {
  const auto fires = [](int players, content::Difficulty difficulty) {
    Sortie sortie{arena_with_enemy("health = 9, guns = [{ pattern = 'aimed', players = 2, from = 'hard' }]"),
                  players,
                  {.difficulty = difficulty}};
    sortie.run(30);
    return sortie.scene.barrage.size() > 0;
  };
  EXPECT_TRUE(fires(2, content::Difficulty::Insane));
  EXPECT_FALSE(fires(1, content::Difficulty::Insane));
  EXPECT_FALSE(fires(2, content::Difficulty::Normal));
}

TEST(Shields, FaceTheNearerShipSoThatTheOtherCanHit) {
  const std::string warden = "health = 300, guard = 'shield'";
  Sortie sortie{arena_with_enemy(warden)};
  open_fire(sortie, 0, 240);
  sortie.ship(1).position = {400, 300};
  EXPECT_LT(sortie.run_until(EventKind::EnemyDestroyed) * 3, ticks_to_kill(warden, 2, 2));
}

TEST(Shields, OpenFromTimeToTimeAgainstOneShip) {
  EXPECT_LT(ticks_to_kill("health = 300, guard = 'shield'", 1, 1), 2 * ticks_to_kill("health = 300", 1, 1));
}

TEST(Twins, AFallenCoreRegrowsUnlessItsTwinFallsToo) {
  Sortie sortie{arena_with_enemy("health = 100, guard = 'twins'")};
  open_fire(sortie, 0, 200);
  sortie.run_until(EventKind::CoreDown);
  EXPECT_GE(sortie.run_until(EventKind::CoreDown), kRegrowTicks);
  open_fire(sortie, 1, 280);
  EXPECT_LT(sortie.run_until(EventKind::EnemyDestroyed), kRegrowTicks);
}

TEST(Twins, GiveOneShipTheTimeToFellBoth) {
  Sortie sortie{arena_with_enemy("health = 600, guard = 'twins'"), 1};
  open_fire(sortie, 0, 200);
  sortie.run_until(EventKind::CoreDown);
  open_fire(sortie, 0, 280);
  EXPECT_GT(sortie.run_until(EventKind::EnemyDestroyed), kRegrowTicks);
}

const std::string kTwoAttacks = R"(
    [boss.it]
    name = "It"
    sprite = "dredger"
    attack = [{ name = "One", health = 100, timeout = 5, guns = [{ pattern = "aimed" }] },
              { name = "Two", health = 100, timeout = 5 }]
    [[wave]]
    time = 0
    boss = "it")";

Sortie at_first_attack() {
  Sortie sortie{arena(kTwoAttacks), 1};
  sortie.run_until(EventKind::AttackBegan);
  sortie.ship().shield = UINT16_MAX;
  return sortie;
}

TEST(Bosses, ACleanBreakPaysABonusAndClearsTheBulletsAfterAWindUp) {
  Sortie sortie = at_first_attack();
  open_fire(sortie, 0, 240);
  sortie.run_until(EventKind::AttackBonus);
  sortie.run(kGuessHorizon - 1);
  EXPECT_GT(sortie.scene.barrage.size(), 0);
  sortie.run(1);
  EXPECT_EQ(sortie.scene.barrage.size(), 0);
  EXPECT_EQ(sortie.run_until(EventKind::AttackBegan), kBossRestTicks);
}

TEST(Bosses, ABombForfeitsTheBonus) {
  Sortie sortie = at_first_attack();
  sortie.tap(0, button::kBomb);
  sortie.run_until(EventKind::AttackBroken);
  EXPECT_EQ(sortie.count(EventKind::AttackBonus), 0);
}

TEST(Bosses, AnAttackThatIsOutlastedPaysNothing) {
  Sortie sortie = at_first_attack();
  EXPECT_EQ(sortie.run_until(EventKind::AttackTimedOut), 5 * kTicksPerSecond);
  sortie.run_until(EventKind::BossDestroyed);
  EXPECT_EQ(sortie.scene.score.points, 0);
}

TEST(Bosses, ABreakOnTheTickOfTheTimeoutIsOneBreak) {
  Sortie sortie = at_first_attack();
  sortie.run(5 * kTicksPerSecond - 1);
  sortie.scene.shots.push_back({.position = sortie.scene.boss->position, .damage = 100, .life = 9});
  sortie.run(kGuessHorizon + 5);
  EXPECT_EQ(sortie.count(EventKind::AttackBroken), 1);
  EXPECT_EQ(sortie.count(EventKind::AttackTimedOut), 0);
}

TEST(Timeline, WaitsWhileABossIsOnTheField) {
  Sortie sortie = at_first_attack();
  sortie.run_until(EventKind::BossDestroyed);
  sortie.run(kBossGoneTicks);
  EXPECT_LE(sortie.scene.timeline.time, 1);
  sortie.run(10);
  EXPECT_GE(sortie.scene.timeline.time, 10);
}

TEST(Timeline, ADrillIsOneAttackAndThenTheEnd) {
  Sortie sortie{arena(kTwoAttacks), 1, {.drill = Drill{0, 1}}};
  sortie.run_until(EventKind::StageCleared);
  EXPECT_EQ(sortie.count(EventKind::AttackBegan), 1);
  sortie.run(kResultsTicks);
  EXPECT_EQ(sortie.scene.run.phase, Phase::Ending);
}

Vec2 place_after_three_seconds(const std::string& keys, std::uint32_t seed) {
  Sortie sortie{arena_with_enemy("health = 9, " + keys), 1, {.seed = seed}};
  sortie.ship().position.x = 60;
  sortie.run(3 * kTicksPerSecond);
  return sortie.scene.enemies.at(0).position;
}

TEST(Enemies, WanderAsTheSeedHasItAndFollowAShipSideways) {
  EXPECT_EQ(place_after_three_seconds("wander = 50", 1), place_after_three_seconds("wander = 50", 1));
  EXPECT_NE(place_after_three_seconds("wander = 50", 1), place_after_three_seconds("wander = 50", 2));
  EXPECT_TRUE(within(place_after_three_seconds("wander = 50", 1), {240, 200}, 60));
  EXPECT_TRUE(within(place_after_three_seconds("follow = { speed = 30 }", 1), {150, 200}, 1));
  EXPECT_TRUE(within(place_after_three_seconds("follow = { speed = 300 }", 1), {60, 200}, 1));
}

TEST(Guns, FireOnDeathAsTheWreckBurnsOutAndThenStop) {
  Sortie sortie{arena_with_enemy("health = 1, death_guns = [{ pattern = 'aimed' }]")};
  open_fire(sortie, 0, 240);
  sortie.run_until(EventKind::EnemyDestroyed);
  EXPECT_EQ(sortie.run_until(EventKind::EnemyFire), kGuessHorizon);
  sortie.run(kDeathFireTicks);
  EXPECT_EQ(sortie.count(EventKind::EnemyFire), 1);
  EXPECT_TRUE(sortie.scene.death_fires.empty());
}

TEST(Timeline, ALineAndAChangeOfSceneRunTheirCourseWhileABossFights) {
  Sortie sortie = fighting("health = 100", 1, R"(
      [[wave]]
      time = 0
      say = "Here it comes."
      seconds = 5
      [[wave]]
      time = 0
      background = "garden"
      pace = 2)");
  EXPECT_EQ(sortie.scene.timeline.props.size(), 1);
  EXPECT_FLOAT_EQ(sortie.scene.timeline.scroll.pace, 2);
  sortie.run(2 * kTicksPerSecond);
  EXPECT_TRUE(sortie.scene.timeline.props.empty());
}

TEST(Timeline, AStageIsNotClearedUntilItsLastLineIsSaid) {
  Sortie sortie{
      support::load_stage("name = 'Talk'\nwave = [{ time = 0, say = 'Done.', seconds = 3 }]").value()};
  EXPECT_GE(sortie.run_until(EventKind::StageCleared), 3 * kTicksPerSecond);
}

TEST(Guns, FireAtTheRankThatTheirStageGivesTheDifficulty) {
  const auto speed_under = [](const std::string& ranks) {
    const std::string stage = ranks + R"(
        name = "Ranked"
        path.still = [[0, 240, 200], [9, 240, 200]]
        enemy.it = { sprite = "dart", health = 1, guns = [{ pattern = "ranked" }] }
        wave = [{ time = 0, enemy = "it", path = "still" }])";
    const char* pattern =
        "<bulletml><action label='top'><fire><speed>$rank</speed><bullet/></fire></action></bulletml>";
    Sortie sortie{support::load_stage(stage, {{"ranked", pattern}}).value()};
    sortie.run_until(EventKind::EnemyFire);
    return length(sortie.scene.barrage.velocity(0));
  };
  EXPECT_NEAR(speed_under(""), 0.3, 1e-4);
  EXPECT_NEAR(speed_under("ranks = [0, 0.5, 0.8, 1]"), 0.5, 1e-4);
  EXPECT_THAT(support::load_stage("name = 'x'\nranks = [0, 1]").error(), testing::HasSubstr("four numbers"));
}

}  // namespace
}  // namespace wingmate::sim
