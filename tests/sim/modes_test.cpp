#include <set>

#include "shared/sim/daily.hpp"
#include "shared/sim/validate.hpp"
#include "tests/sim/arena.hpp"
#include "tests/support/horizon.hpp"

namespace wingmate::sim {
namespace {

using support::proving_ground;

/// Runs until `kind` happens, with ships that cannot be hit and targets that fall at once.
void win_until(Sortie& sortie, EventKind kind) {
  for (const int before = sortie.count(kind); sortie.count(kind) == before; sortie.run(10)) {
    ASSERT_LT(sortie.scene.tick, 60 * 60 * kTicksPerSecond);
    for (Ship& ship : sortie.scene.ships) ship.shield = kTicksPerSecond;
    for_each_target(sortie.scene, sortie.content, [](const Target& target) { target.hull.cores = {}; });
    std::erase_if(sortie.events, [&](const Event& event) { return event.kind == EventKind::EnemyFire; });
  }
}

TEST(Retry, StartsAfreshOnTheNextTickFromAPauseOrAGameOverButNotInFlight) {
  Sortie sortie{arena(), 1, {.seed = 7}};
  sortie.run(100);
  sortie.tap(0, button::kRetry);
  EXPECT_GT(sortie.scene.run.elapsed, 100);
  sortie.tap(0, button::kPause);
  sortie.tap(0, button::kRetry);
  EXPECT_EQ(sortie.scene.run.elapsed, 1);
  sortie.ship().lives = 0;
  cost_a_life(sortie, 0);
  sortie.tap(0, button::kRetry);
  EXPECT_EQ(sortie.scene.run.phase, Phase::Playing);
  EXPECT_EQ(sortie.ship().lives, kStartingLives);
  EXPECT_EQ(sortie.scene.rules.seed, 7);
}

TEST(Practice, RepeatsItsAttackAfterABreakAndAfterAGameOver) {
  Sortie sortie{proving_ground(), 1, {.drill = Drill{0, 1}, .repeats_drill = true}};
  win_until(sortie, EventKind::AttackBroken);
  EXPECT_LT(sortie.run_until(EventKind::AttackBegan), 4 * kTicksPerSecond);
  EXPECT_EQ(sortie.scene.boss->attack, 1);
  EXPECT_EQ(sortie.scene.score.points, 0);
  sortie.ship().lives = 0;
  cost_a_life(sortie, 0);
  EXPECT_LT(sortie.run_until(EventKind::AttackBegan), 3 * kTicksPerSecond);
}

TEST(BossRush, IsTheBossesAloneAtFullPower) {
  Sortie sortie{proving_ground(), 2, {.mode = Mode::BossRush}};
  EXPECT_EQ(sortie.ship().power, kMostPower);
  win_until(sortie, EventKind::StageCleared);
  EXPECT_EQ(sortie.count(EventKind::AttackBroken), 2);
  EXPECT_LT(sortie.scene.run.elapsed, 15 * kTicksPerSecond);
}

TEST(BossRush, PassesOverAStageWithNoBossAndNeverShowsAnEarnedOne) {
  content::Content content = *proving_ground();
  content.stages.assign(4, content.stages[0]);
  content.source.outline.campaign_length = 4;
  for (const int stage : {0, 2})
    std::erase_if(content.stages[stage].timeline, std::mem_fn(&content::Spawn::is_boss));
  content.stages[3].earned = true;
  Sortie sortie{std::make_shared<const content::Content>(content), 1, {.mode = Mode::BossRush}};
  EXPECT_EQ(sortie.scene.run.stage, 1);
  win_until(sortie, EventKind::RunEnded);
  EXPECT_EQ(sortie.count(EventKind::StageCleared), 1);
  content.stages[1].timeline.clear();
  EXPECT_FALSE(is_valid({.mode = Mode::BossRush}, content));
  EXPECT_TRUE(is_valid({.mode = Mode::Gauntlet}, content));
}

TEST(Gauntlet, ASeedDrawsTheSameFightsAndAnotherDrawsOthers) {
  const content::SharedContent content = content::load_files(content::campaign_files()).value();
  const auto fights = [&](std::uint32_t seed) {
    std::vector<Leg> legs;
    for (int fight = 0; fight < kGauntletFights; ++fight) {
      const Leg& leg = legs.emplace_back(gauntlet_fight(fight, {.seed = seed}, *content));
      EXPECT_EQ(leg.duel.has_value(), fight % 2 == 1);
      EXPECT_FALSE(content->stages[leg.stage].earned);
    }
    return legs;
  };
  EXPECT_EQ(fights(1), fights(1));
  EXPECT_NE(fights(1), fights(2));
}

TEST(Gauntlet, EachDayHasItsOwnSeed) {
  std::set<std::uint32_t> seeds;
  for (Day day = 22'000; day < 22'100; ++day) seeds.insert(daily_seed(day));
  EXPECT_EQ(seeds.size(), 100);
}

TEST(Gauntlet, EachPlayerPicksTheirOwnCardAndTheNextFightWaitsForBoth) {
  Sortie sortie{proving_ground(), 2, {.mode = Mode::Gauntlet}};
  win_until(sortie, EventKind::StageCleared);
  const PerSeat<Hand> hands = sortie.scene.gauntlet.hands;
  sortie.tap(0, button::kConfirm);
  EXPECT_EQ(sortie.count(EventKind::Drafted), 0) << "a player may still be hammering the key";
  sortie.input.seats[0].buttons = button::kRight;
  sortie.run(kNoticeTicks);
  sortie.tap(0, button::kConfirm);
  EXPECT_TRUE(sortie.ship(0).upgrades.has(hands[0].cards[2]));
  EXPECT_EQ(sortie.scene.run.phase, Phase::Draft);
  sortie.run_until(EventKind::StageBegan);
  EXPECT_TRUE(sortie.ship(1).upgrades.has(hands[1].cards[1]));
}

TEST(Gauntlet, EndsAfterItsLastFightAndOffersALonePlayerNothingTwiceOrMadeForTwo) {
  Sortie sortie{proving_ground(), 1, {.mode = Mode::Gauntlet}};
  sortie.input.seats[0].buttons = button::kConfirm;
  win_until(sortie, EventKind::RunEnded);
  EXPECT_EQ(sortie.count(EventKind::StageCleared), kGauntletFights);
  std::set<std::uint32_t> drafted;
  for (const Event& event : sortie.events) {
    if (event.kind == EventKind::Drafted && !kUpgradeCards[event.value].needs_partner)
      drafted.insert(event.value);
  }
  EXPECT_EQ(drafted.size(), kGauntletFights - 1);
}

/// All that an upgrade could change, after one script of play that gives each its chance.
std::uint64_t outcome_with(std::optional<Upgrade> upgrade) {
  Sortie sortie{proving_ground(), 2, {.mode = Mode::Gauntlet}};
  if (upgrade) sortie.ship().upgrades.add(*upgrade);
  Random random{1};
  std::uint64_t outcome = 0;
  for (int second = 0; second < 35; ++second) {
    for (SeatInput& seat : sortie.input.seats) seat.buttons = (random.next() & button::kHeld) | button::kFire;
    if (second % 7 == 6) sortie.input.seats[0].buttons &= button::kFocus;
    sortie.ship(0).lives = kStartingLives;
    sortie.ship(0).bombs = second % 2;
    if (second == 3) sortie.scene.overdrive.gauge = kFullGauge;
    if (second == 30)
      sortie.ship(1) = {.presence = Presence::Flying,
                        .position = sortie.ship(0).position,
                        .lives = 0,
                        .beacon = kBeaconTicks};
    sortie.ship(0).shield = 0;
    sortie.plant_bullet(sortie.ship(0).position + Vec2{second % 2 == 0 ? 12.F : 28.F, 0});
    sortie.tap(0, button::kOverdrive | (second % 8 == 5 ? button::kBomb : 0));
    for (int tenth = 0; tenth < 10; ++tenth) {
      sortie.run(kTicksPerSecond / 10);
      Scene scene = sortie.scene;
      scene.ships[0].upgrades = {};
      outcome = outcome * 31 + checksum(scene);
    }
  }
  return outcome;
}

TEST(Upgrades, EachOneChangesPlay) {
  const std::uint64_t plain = outcome_with(std::nullopt);
  for (std::size_t i = 0; i < kUpgradeCards.size(); ++i) {
    const auto upgrade = static_cast<Upgrade>(i);
    if (upgrade == Upgrade::SpareHull || upgrade == Upgrade::BombRack) continue;
    EXPECT_NE(outcome_with(upgrade), plain) << kUpgradeCards[i].name;
  }
}

TEST(Upgrades, SomeChangeTheStockAsTheyAreDrafted) {
  Sortie sortie{proving_ground(), 2, {.mode = Mode::Gauntlet}};
  win_until(sortie, EventKind::StageCleared);
  const Ships before = sortie.scene.ships;
  sortie.scene.gauntlet.hands[0].cards.fill(Upgrade::SpareHull);
  sortie.scene.gauntlet.hands[1].cards.fill(Upgrade::BombRack);
  sortie.run_until(EventKind::StageBegan);
  EXPECT_EQ(sortie.ship(1).lives, before[1].lives + 1);
  EXPECT_EQ(sortie.ship(1).bombs, before[1].bombs + 1);
}

TEST(Upgrades, AllTogetherKeepToTheHorizon) {
  EXPECT_EQ(support::try_horizon(*proving_ground(), {.mode = Mode::Gauntlet}, {}, kGuessHorizon, {UINT32_MAX})
                .misleading_spans,
            0);
}

}  // namespace
}  // namespace wingmate::sim
