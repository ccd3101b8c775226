// How the campaign plays, as measured by flying it.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "client/session/dodge.hpp"
#include "tests/campaign/campaign.hpp"

namespace wingmate {
namespace {

using content::Difficulty;
namespace button = sim::button;

constexpr std::size_t kStormBullets = 2000;

/// The parameter is the number of players.
class Balance : public testing::TestWithParam<int> {
 protected:
  static tool::Playtest whole_run(Difficulty difficulty, std::uint32_t seed) {
    return {.rules = {.seed = seed, .difficulty = difficulty}, .players = GetParam()};
  }
};

INSTANTIATE_TEST_SUITE_P(Players, Balance, testing::Values(1, 2), testing::PrintToStringParamName());

TEST_P(Balance, TheAutopilotClearsEasyAndIsHitMoreWithEachStepInDifficulty) {
  double hits_before = -1;
  for (const Difficulty difficulty :
       {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Insane}) {
    // Hits are rare on the first two, so it takes more runs to tell them apart.
    const std::uint32_t runs = difficulty <= Difficulty::Normal ? 6 : 2;
    double hits = 0;
    for (std::uint32_t seed = 1; seed <= runs; ++seed) {
      const tool::PlaytestResult result = tool::fly(campaign(), whole_run(difficulty, seed));
      EXPECT_TRUE(result.cleared || difficulty != Difficulty::Easy) << "seed " << seed;
      EXPECT_EQ(result.bosses, 6);
      hits += static_cast<double>(result.hits) / runs;
    }
    EXPECT_GT(hits, hits_before) << content::kDifficultyNames[static_cast<std::size_t>(difficulty)];
    hits_before = hits;
  }
}

TEST_P(Balance, NormalReachesFullPowerWithFewBullets) {
  constexpr std::size_t kFewBullets = 400;
  std::vector<sim::Ship> at_stage_end;
  Tick crowded_ticks = 0;
  std::uint8_t most_power = 0;
  tool::Playtest playtest = whole_run(Difficulty::Normal, 1);
  playtest.observer = [&](const sim::Scene& scene, const sim::Events& events) {
    most_power = std::max(most_power, scene.ships[0].power);
    crowded_ticks += scene.barrage.size() > kFewBullets ? 1 : 0;
    if (std::ranges::count(events, sim::EventKind::StageCleared, &sim::Event::kind) > 0)
      at_stage_end.push_back(scene.ships[0]);
  };
  const tool::PlaytestResult result = tool::fly(campaign(), playtest);
  EXPECT_LT(crowded_ticks, result.ticks / 20);
  ASSERT_EQ(at_stage_end.size(), 3);

  EXPECT_LT(at_stage_end[0].power_level(), 3);
  EXPECT_GE(at_stage_end[1].power_level(), 3);
  EXPECT_EQ(most_power, sim::kMostPower);
}

TEST_P(Balance, EveryAttackOnNormalTakesAWhileButBreaksBeforeItsTimeout) {
  std::size_t broken = 0;
  tool::Playtest playtest = whole_run(Difficulty::Normal, 2);
  playtest.observer = [&](const sim::Scene& scene, const sim::Events& events) {
    if (std::ranges::count(events, sim::EventKind::AttackBroken, &sim::Event::kind) == 0) return;
    ++broken;
    EXPECT_GT(scene.boss->attack_age, 14 * kTicksPerSecond) << attack_of(*scene.boss, campaign()).name;
  };
  std::ignore = tool::fly(campaign(), playtest);
  EXPECT_EQ(broken, encounters().size());
}

TEST_P(Balance, EveryAttackIsFlownUnhitOnNormalBySomeRun) {
  for (const Encounter& encounter : encounters()) {
    bool unhit = false;
    for (std::uint32_t seed = 1; seed <= 20 && !unhit; ++seed)
      unhit = tool::fly(campaign(), encounter.playtest(Difficulty::Normal, GetParam(), seed)).hits == 0;
    EXPECT_TRUE(unhit) << encounter.attack().name;
  }
}

/// Whether a ship that sits at `spot` and fires is hit, and so is a partner in its mirror image.
bool hits_sitters(const content::Content& content, const tool::Playtest& playtest, Vec2 spot) {
  sim::Scene scene;
  sim::Events events;
  std::set<std::uint32_t> seats_hit;
  for (sim::TickInput input{.start = playtest.rules}; scene.tick == 0 || scene.boss; input = {}) {
    for (Seat seat = 0; seat < playtest.players; ++seat) {
      input.seats[seat] = {button::kFire, sim::Presence::Flying};
      scene.ships[seat].position = seat == 0 ? spot : Vec2{kFieldWidth - spot.x, spot.y};
    }
    events.clear();
    sim::step(scene, content, input, events);
    for (const sim::Event& event : events) {
      if (event.kind == sim::EventKind::ShipHit) seats_hit.insert(event.source);
    }
    if (std::ssize(seats_hit) == playtest.players) return true;
  }
  return false;
}

TEST_P(Balance, NoAttackIsBeatenBySittingStill) {
  // The last two are just clear of a boss's body, where a gun might hold its fire.
  constexpr auto kSpots = std::to_array<Vec2>({{240, 624},
                                               {240, 480},
                                               {205, 580},
                                               {290, 340},
                                               {10, 624},
                                               {470, 400},
                                               {10, 16},
                                               {240, 187},
                                               {240, 237}});
  for (const Encounter& encounter : encounters()) {
    for (const Difficulty difficulty :
         {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Insane}) {
      for (const Vec2 spot : kSpots) {
        EXPECT_TRUE(hits_sitters(campaign(), encounter.playtest(difficulty, GetParam(), 1), spot))
            << encounter.attack().name << " at " << spot.x << ", " << spot.y << " on "
            << content::kDifficultyNames[static_cast<std::size_t>(difficulty)];
      }
    }
  }
}

TEST(SittingStill, BeatsAnAttackWithoutGuns) {
  content::Content unarmed = campaign();
  const Encounter first = encounters().front();
  unarmed.bosses[first.drill.boss].attacks[first.drill.attack].arms = {};
  EXPECT_FALSE(hits_sitters(unarmed, first.playtest(Difficulty::Insane, 1, 1), {240, 580}));
}

/// Flies an attack on insane as the autopilot would if it never misjudged, and decided anew on every tick.
tool::PlaytestResult fly_as_an_ace(const Encounter& encounter, std::uint32_t seed) {
  const float line = Random{seed}.between(520, 600);
  tool::Playtest playtest = encounter.playtest(Difficulty::Insane, 1, seed);
  playtest.pilot = [&](const sim::Scene& scene, Seat seat) -> sim::Buttons {
    const Vec2 under_boss{scene.boss ? scene.boss->position.x : kFieldWidth / 2, line};
    return client::dodge(scene, campaign(), seat, under_boss, {}).buttons | button::kFire;
  };
  return tool::fly(campaign(), playtest);
}

TEST(Insane, EveryAttackLeavesAWayThroughAndEachBossShowsAStorm) {
  std::set<std::uint32_t> stormy_bosses;
  for (const Encounter& encounter : encounters()) {
    tool::PlaytestResult result = fly_as_an_ace(encounter, 1);
    for (std::uint32_t seed = 2; seed <= 20 && result.hits > 0; ++seed)
      result = fly_as_an_ace(encounter, seed);
    EXPECT_EQ(result.hits, 0) << encounter.attack().name;
    if (result.peak_bullets > kStormBullets) stormy_bosses.insert(encounter.drill.boss);
  }
  for (const content::Stage& stage : campaign().stages)
    EXPECT_TRUE(stormy_bosses.contains(stage.timeline.back().kind)) << stage.name;
}

TEST(Playtest, TheSameSeedFliesTheSameRun) {
  const auto report = [](std::uint32_t seed) {
    return tool::to_json(tool::fly(campaign(), {.rules = {.seed = seed, .one_stage = true}}));
  };
  EXPECT_EQ(report(7), report(7));
  EXPECT_NE(report(7), report(9));
}

}  // namespace
}  // namespace wingmate
