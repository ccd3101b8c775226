#include "tests/sim/arena.hpp"

namespace wingmate::sim {
namespace {

TEST(Score, EachMarkPaysEachShipALife) {
  Sortie sortie{arena()};
  add_score({sortie.scene, sortie.content, sortie.input, sortie.events}, kScoreMarks[1]);
  for (const Ship& ship : sortie.scene.ships) EXPECT_EQ(ship.lives, kStartingLives + 2);
}

TEST(Score, RiskPays) {
  EXPECT_EQ(kill_score(100, 500, false), 100);
  EXPECT_EQ(kill_score(100, 40, false), 200);
  EXPECT_EQ(kill_score(100, 40, true), 300);
  EXPECT_GT(gem_score({.position = {240, 100}}), gem_score({.position = {240, 580}}));
}

TEST(Score, ALostLifeNeverRaisesAStagesBonus) {
  for (const std::uint32_t bombs_used : {0, 3}) {
    Sortie sortie{arena()};
    sortie.ship().tally.bombs = bombs_used;
    sortie.ship().bombs = 0;
    const std::uint32_t before = stage_bonus(sortie.scene);
    cost_a_life(sortie, 0);
    EXPECT_LT(stage_bonus(sortie.scene), before);
  }
}

std::uint64_t points_for_a_kill(std::uint16_t chain) {
  Sortie sortie{arena_with_enemy("health = 1")};
  sortie.scene.score = {.chain = chain, .chain_left = kChainTicks};
  open_fire(sortie, 0, 240);
  sortie.run_until(EventKind::EnemyDestroyed);
  EXPECT_EQ(sortie.scene.score.chain, chain + 1);
  return sortie.scene.score.points;
}

TEST(Chain, GrowsWithEachKillAndMultipliesTheScore) {
  EXPECT_EQ(points_for_a_kill(4 * kLinksPerMultiple), 5 * points_for_a_kill(0));
}

TEST(Chain, RunsDownOnlyWhileThereIsSomethingToShootAndNobodyHitsIt) {
  const auto chain_left = [](const content::SharedContent& content, bool fires) {
    Sortie sortie{content};
    sortie.scene.score = {.chain = 100, .chain_left = kChainTicks};
    if (fires) open_fire(sortie, 0, 240);
    sortie.run(kChainTicks + 40);
    return sortie.scene.score.chain;
  };
  EXPECT_EQ(chain_left(arena(), false), 100);
  EXPECT_EQ(chain_left(arena_with_enemy("health = 9999"), true), 100);
  EXPECT_EQ(chain_left(arena_with_enemy("health = 9999"), false), 60);
}

TEST(Chain, ALostLifeHalvesIt) {
  Sortie sortie{arena()};
  sortie.scene.score.chain = 100;
  cost_a_life(sortie, 1);
  EXPECT_EQ(sortie.scene.score.chain, 50);
}

TEST(Gauge, FillsWithGrazesAndCloseKillsButNotFarOnes) {
  for (const float y : {300.F, 600.F}) {
    Sortie sortie{arena_with_enemy("health = 1")};
    open_fire(sortie, 0, 240);
    sortie.ship().position.y = y;
    sortie.plant_bullet(sortie.ship(1).position + Vec2{10, 0});
    sortie.run_until(EventKind::EnemyDestroyed);
    EXPECT_EQ(sortie.scene.overdrive.gauge,
              sortie.count(EventKind::Graze) * kGaugePerGraze + (y < 400 ? kGaugePerCloseKill : 0));
    EXPECT_GT(sortie.count(EventKind::Graze), 0);
  }
}

TEST(Overdrive, NeedsAFullGauge) {
  Sortie sortie{arena()};
  sortie.scene.overdrive.gauge = kFullGauge - 1;
  sortie.tap(0, button::kOverdrive);
  EXPECT_FALSE(sortie.scene.overdrive.on());
  sortie.scene.overdrive.gauge = kFullGauge;
  sortie.tap(0, button::kOverdrive);
  EXPECT_TRUE(sortie.scene.overdrive.on());
  EXPECT_EQ(sortie.scene.overdrive.gauge, 0);
}

Tick overdrive_answered_by(Seat seat, Tick after) {
  Sortie sortie{arena()};
  sortie.scene.overdrive.gauge = kFullGauge;
  sortie.tap(0, button::kOverdrive);
  sortie.run(after - 1);
  sortie.tap(seat, button::kOverdrive);
  return 1 + after + sortie.run_until(EventKind::OverdriveEnded);
}

TEST(Overdrive, IsDoubledIfThePartnerAnswersWithinASecond) {
  EXPECT_EQ(overdrive_answered_by(1, kAnswerTicks - 1), 2 * kOverdriveTicks);
  EXPECT_EQ(overdrive_answered_by(1, kAnswerTicks), kOverdriveTicks);
  EXPECT_EQ(overdrive_answered_by(0, 10), kOverdriveTicks);
}

TEST(Overdrive, IsAnsweredByAGrazeOnlyWhenAShipFliesAlone) {
  for (const int players : {1, 2}) {
    Sortie sortie{arena(), players};
    sortie.scene.overdrive.gauge = kFullGauge;
    sortie.plant_bullet(sortie.ship().position + Vec2{10, 0});
    sortie.tap(0, button::kOverdrive);
    EXPECT_EQ(sortie.scene.overdrive.doubled, players == 1);
  }
}

TEST(Overdrive, TurnsADeadEnemysBulletsToGemsAndNobodyElses) {
  for (const bool overdrive : {true, false}) {
    Sortie sortie{arena_with_enemy("health = 1, guns = [{ pattern = 'aimed', aim = 'second' }]")};
    sortie.ship(1).position = {20, 630};
    sortie.plant_bullet({400, 20});
    sortie.run(40);
    sortie.scene.overdrive.left = overdrive ? kOverdriveTicks : 0;
    open_fire(sortie, 0, 240);
    sortie.run_until(EventKind::EnemyDestroyed);
    sortie.run(kGuessHorizon - 1);
    const std::size_t bullets = sortie.scene.barrage.size();
    sortie.run(1);
    EXPECT_EQ(sortie.scene.pickups.size(), overdrive ? bullets - 1 : 0);
    EXPECT_EQ(sortie.scene.barrage.size(), overdrive ? 1 : bullets);
  }
}

TEST(Gems, ABrokenAttackPaysForEveryBulletHoweverMany) {
  constexpr int kBullets = 2000;
  Sortie sortie = fighting("health = 1\nbonus = 0", 1);
  for (int i = 0; i < kBullets; ++i) sortie.plant_bullet({20, 20});
  open_fire(sortie, 0, 240);
  sortie.run_until(EventKind::BulletsCashed);
  EXPECT_LE(sortie.scene.pickups.size(), kMostPickups);
  sortie.run(kBossDeathTicks - 1);
  const double worth = double{kBullets} * kScorePerCashedBullet * sortie.scene.score.multiplier();
  EXPECT_NEAR(sortie.scene.score.points, worth, worth / 100);
}

}  // namespace
}  // namespace wingmate::sim
