// How the campaign plays: a quick sample of what `scripts/benchmark balance` measures.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "tests/campaign/trials.hpp"
#include "tests/support/horizon.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate {
namespace {

using content::Difficulty;
namespace button = sim::button;

/// The parameter is the number of players.
class Balance : public testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(Players, Balance, testing::Values(1, 2), testing::PrintToStringParamName());

TEST_P(Balance, TheAutopilotClearsEasyAndReachesFullPower) {
  std::uint8_t most_power = 0;
  tool::Playtest playtest{.rules = {.seed = 1, .difficulty = Difficulty::Easy}, .players = GetParam()};
  playtest.observer = [&](const sim::Scene& scene, const sim::Events&) {
    most_power = std::max(most_power, scene.ships[0].power);
  };
  const tool::PlaytestResult result = tool::fly(campaign(), playtest);
  EXPECT_TRUE(result.cleared);
  EXPECT_EQ(result.stages, campaign().stages.size());
  EXPECT_EQ(most_power, sim::kMostPower);
}

TEST_P(Balance, EveryAttackLeavesAWayThroughOnTheFirstDifficultyFromNormalThatHasIt) {
  for (const Encounter& encounter : encounters()) {
    const Difficulty difficulty = std::max(encounter.attack().from, Difficulty::Normal);
    EXPECT_TRUE(has_way_through(campaign(), encounter.playtest(difficulty, GetParam(), 1), 20))
        << encounter.attack().name;
  }
}

TEST_P(Balance, NoAttackAtItsEasiestIsBeatenBySittingAtTheBottom) {
  for (const Encounter& encounter : encounters()) {
    for (const Vec2 spot : {kParkingSpots[0], kParkingSpots[1]}) {
      EXPECT_TRUE(hits_sitters(campaign(), encounter.playtest(encounter.attack().from, GetParam(), 1), spot))
          << encounter.attack().name << " at " << spot.x << ", " << spot.y;
    }
  }
}

content::SharedContent boss_with(const std::string& arms) {
  return support::load_stage(R"(name = "Trial"
      wave = [{ time = 0, boss = "it" }]
      boss.it = { name = "It", sprite = "dredger", attack = [{ name = "One", health = 1e6, timeout = 9, )" +
                             arms + " }] }")
      .value();
}

TEST(Trials, FindAnAttackThatCanBeSatOutAndOneWithNoWayThrough) {
  const tool::Playtest drill{.rules = {.drill = sim::Drill{}}, .players = 1};
  const content::SharedContent aimed = boss_with("guns = [{ pattern = 'aimed' }]");
  EXPECT_TRUE(hits_sitters(*aimed, drill, kParkingSpots[0]));
  EXPECT_FALSE(hits_sitters(*boss_with("guns = []"), drill, kParkingSpots[0]));
  EXPECT_TRUE(has_way_through(*aimed, drill, 3));
  EXPECT_FALSE(has_way_through(
      *boss_with("markers = [{ call = 'together', at = [40, 40] }, { call = 'together', at = [440, 600] }]"),
      drill, 3));
}

TEST(Insane, HitsTheAutopilotMoreThanEasy) {
  const auto hits_on = [](Difficulty difficulty) {
    return tool::fly(campaign(), {.rules = {.difficulty = difficulty, .one_stage = true}}).hits;
  };
  EXPECT_GT(hits_on(Difficulty::Insane), hits_on(Difficulty::Easy));
}

using Meddler = decltype(tool::Playtest::meddler);

/// The best score that a pair has at any time in the first stage, over two seeds.
std::uint64_t best_score(const Meddler& meddler) {
  std::uint64_t best = 0;
  tool::Playtest playtest{.rules = {.one_stage = true}, .meddler = meddler};
  playtest.observer = [&](const sim::Scene& scene, const sim::Events&) {
    best = std::max(best, scene.score.points);
  };
  for (playtest.rules.seed = 0; playtest.rules.seed < 4; playtest.rules.seed += 2)
    std::ignore = tool::fly(campaign(), playtest);
  return best;
}

sim::Buttons towards(Vec2 place, Vec2 ship) {
  return (place.x < ship.x ? button::kLeft : button::kRight) |
         (place.y < ship.y ? button::kUp : button::kDown);
}

/// The first ship flies into the nearest bullet, to be rescued by the second, which plays on.
sim::Buttons die_on_purpose(const sim::Scene& scene, Seat seat, sim::Buttons buttons) {
  const sim::Ship& ship = scene.ships[seat];
  if (seat == 1 || ship.shield > 0) return buttons & ~button::kBomb;
  std::optional<Vec2> nearest;
  sim::for_each_hazard_near(scene, campaign(), ship.position, 100, [&](const sim::Hazard& hazard) {
    if (!nearest || within(hazard.position, ship.position, length(*nearest - ship.position)))
      nearest = hazard.position;
  });
  return nearest ? button::kFire | towards(*nearest, ship.position) : buttons;
}

/// They graze each attack without firing, until there is just time to break it.
sim::Buttons stall(const sim::Scene& scene, Seat /*seat*/, sim::Buttons buttons) {
  constexpr Tick kTimeToBreak = 25 * kTicksPerSecond;
  const std::optional<sim::Boss>& boss = scene.boss;
  const bool waits = boss && boss->attack_age < attack_of(*boss, campaign()).timeout - kTimeToBreak;
  return waits ? buttons & ~(button::kFire | button::kOverdrive) : buttons;
}

sim::Buttons time_out(const sim::Scene& scene, Seat /*seat*/, sim::Buttons buttons) {
  return scene.boss ? buttons & ~(button::kFire | button::kOverdrive) : buttons;
}

sim::Buttons sit_still(const sim::Scene& /*scene*/, Seat /*seat*/, sim::Buttons buttons) {
  return buttons & ~(button::kUp | button::kDown | button::kLeft | button::kRight);
}

TEST(Scoring, APairWhoDieOnPurposeStallOrSitStillScoreLessThanAPairWhoPlay) {
  const std::uint64_t played = best_score({});
  const std::map<std::string, Meddler> tricks{
      {"dying", die_on_purpose}, {"stalling", stall}, {"timing_out", time_out}, {"sitting", sit_still}};
  for (const auto& [name, trick] : tricks) {
    const std::uint64_t score = best_score(trick);
    RecordProperty(name, fmt::format("{}% of the score", 100 * score / played));
    EXPECT_LT(score, played) << name;
  }
}

TEST(Horizon, NoGuessAtThePartnerMisleadsInAnyStageOfTheCampaign) {
  for (std::uint32_t stage = 0; stage < campaign().stages.size(); ++stage) {
    const PerSeat<sim::ShipKind> ships{static_cast<sim::ShipKind>(stage % 4),
                                       static_cast<sim::ShipKind>((stage + 1) % 4)};
    const support::HorizonTrial trial =
        support::try_horizon(campaign(), {.seed = stage, .first_stage = stage, .one_stage = true}, ships);
    EXPECT_EQ(trial.misleading_spans, 0) << campaign().stages[stage].name;
    EXPECT_TRUE(trial.events.contains(sim::EventKind::AttackBegan)) << campaign().stages[stage].name;
  }
}

}  // namespace
}  // namespace wingmate
