// What `wingmate-tool playtest` and `check` tell a stage's author.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "tests/campaign/campaign.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/check_command.hpp"
#include "tools/playtest_command.hpp"

namespace wingmate {
namespace {

/// One enemy, which stays out of reach for two minutes.
std::string stage_with_guns(const std::string& guns) {
  return R"(name = "Mine"
path.stay = [[0, 240, 630], [120, 240, 630]]
wave = [{ time = 0, enemy = "one", path = "stay" }]
enemy.one = { sprite = "dart", health = 1000000, guns = [)" +
         guns + "] }";
}

/// A ring too tight to slip through, twice a second.
constexpr std::string_view kWall = R"(<bulletml><action label="top"><repeat><times>1440</times><action>
  <fire><direction type="sequence">0.25</direction><speed>4</speed><bullet/></fire>
  </action></repeat><wait>30</wait></action></bulletml>)";

nlohmann::json report_on(const tool::PlaytestOptions& options) {
  std::ostringstream out;
  const Result<> flown = tool::playtest(options, out);
  EXPECT_TRUE(flown) << flown.error();
  return nlohmann::json::parse(out.str());
}

nlohmann::json playtest_report(const server::GameFlags& flags) { return report_on({flags, 1}); }

/// Three enemies, ten seconds of nothing, an attack that is soon broken, and one that cannot be.
constexpr std::string_view kShortStage = R"(name = "Short"
path.stay = [[0, 240, 200], [20, 240, 200]]
enemy.one = { sprite = "dart", health = 1 }
wave = [{ time = 0, enemy = "one", path = "stay", count = 3, every = 1 }, { time = 12.5, boss = "it" }]
boss.it = { name = "It", sprite = "dredger", attack = [{ name = "Soft", health = 50 },
                                                       { name = "Hard", health = 1e6, timeout = 4 }] }
ship.pea = { name = "Pea", sprite = "spread", bomb = { kind = "ring", seconds = 1, radius = 99, damage = 1 }, shot = [
  { sprite = "spread", damage = 1 }], focused = [{ sprite = "spread", damage = 1 }] })";

TEST(Playtest, DetailsGiveEachStageAndAttackAsTheMeanOfTheRuns) {
  const ScratchFolder folder;
  nlohmann::json report = report_on(
      {.game = {.seed = 5, .stage = folder.write("a.toml", kShortStage)}, .runs = 2, .details = true});
  EXPECT_EQ(report["attacks"], 4);
  EXPECT_EQ(report["kills"], 6);
  EXPECT_EQ(report["runs"][1]["seed"], 6);
  nlohmann::json& stage = report["details"][0];
  EXPECT_EQ(stage["kills"], 3);
  EXPECT_NEAR(stage["score"].get<double>(), report["score"].get<double>() / 2, 1);
  EXPECT_NEAR(stage["empty_seconds"].get<double>(), 10, 1);
  ASSERT_EQ(stage["attacks"].size(), 2);
  EXPECT_EQ(stage["attacks"][0]["name"], "Soft");
  EXPECT_EQ(stage["attacks"][0]["broken"], 2);
  EXPECT_EQ(stage["attacks"][1]["timed_out"], 2);
  EXPECT_NEAR(stage["attacks"][1]["seconds"].get<double>(), 4.5, 0.1);
}

TEST(Playtest, FliesTheShipsThatAreNamedAndRefusesOthers) {
  const ScratchFolder folder;
  const server::GameFlags game{.stage = folder.write("a.toml", kShortStage)};
  const auto ticks_with = [&](const std::vector<std::string>& ships) {
    return report_on({.game = game, .ships = ships})["ticks"].get<int>();
  };
  EXPECT_EQ(ticks_with({"Lance"}), ticks_with({"lance", "lance"}));
  EXPECT_LT(ticks_with({"lance"}), ticks_with({"lance", "pea"}));
  EXPECT_LT(ticks_with({"lance", "pea"}), ticks_with({"pea"}));
  EXPECT_THAT([&] { ticks_with({"lanse"}); },
              ::testing::ThrowsMessage<std::exception>(::testing::HasSubstr("lance")));
}

TEST(Playtest, TheSameSeedFliesTheSameRun) {
  const auto report = [](std::uint32_t seed) { return report_on({.game = {.seed = seed}, .only_stage = 1}); };
  EXPECT_EQ(report(7), report(7));
  EXPECT_NE(report(7), report(9));
}

TEST(Playtest, OnlyAStageOfTheCampaignCanBeFlownAlone) {
  nlohmann::json report = report_on({.only_stage = 2, .details = true});
  EXPECT_EQ(report["stages"], 1);
  EXPECT_EQ(report["details"][0]["name"], campaign().stages[1].name);
  EXPECT_ANY_THROW(report_on({.only_stage = campaign().stages.size() + 1}));
}

TEST(Playtest, AFolderIsClearedOnlyIfEachOfItsStagesWas) {
  const ScratchFolder folder;
  folder.write("a.toml", stage_with_guns(""));
  EXPECT_EQ(playtest_report({.stages_folder = folder / ""})["cleared"], true);

  folder.write("wall.xml", kWall);
  folder.write("b.toml", stage_with_guns("{ pattern = 'wall.xml', offset = [-230, -620] }, "
                                         "{ pattern = 'wall.xml', offset = [230, -620] }"));
  nlohmann::json report = playtest_report({.stages_folder = folder / ""});
  EXPECT_EQ(report["cleared"], false);
  EXPECT_EQ(report["stages"], 2);
  EXPECT_EQ(report["bosses"], 0);
  EXPECT_GT(report["continues"], 0);
  ASSERT_EQ(report["runs"].size(), 2);
  EXPECT_EQ(report["runs"][0]["cleared"], true);
  EXPECT_EQ(report["runs"][1]["file"], "b.toml");
  EXPECT_EQ(report["runs"][1]["hits"], report["hits"]);
}

TEST(Playtest, AStageThatIsNamedBesideAFolderIsFlownToo) {
  const ScratchFolder folder;
  folder.write("more/a.toml", stage_with_guns(""));
  nlohmann::json report = playtest_report(
      {.stage = folder.write("b.toml", stage_with_guns("")), .stages_folder = folder / "more"});
  EXPECT_EQ(report["stages"], 2);
  EXPECT_EQ(report["runs"][0]["file"], "b.toml");
}

TEST(Playtest, AFolderWithNoStageIsAFailure) {
  const ScratchFolder folder;
  std::ostringstream out;
  const Result<> flown = tool::playtest({.game = {.stages_folder = folder / ""}}, out);
  ASSERT_FALSE(flown);
  EXPECT_THAT(flown.error(), ::testing::HasSubstr("no .toml stage"));
  EXPECT_EQ(out.str(), "");
}

TEST(Check, WarnsOfASlipInAStagesPatternAndStillPassesIt) {
  const ScratchFolder folder;
  folder.write("odd.xml", "<bulletml><action label='top'/>\n<wait>1</wait></bulletml>");
  std::ostringstream out;
  EXPECT_TRUE(tool::check({folder.write("a.toml", stage_with_guns("{ pattern = 'odd.xml' }"))}, out));
  EXPECT_THAT(out.str(), ::testing::HasSubstr("odd.xml:2: warning: ignored: <wait> cannot be inside"));
  EXPECT_THAT(out.str(), ::testing::HasSubstr("a.toml: ok"));
}

TEST(Check, SaysTheSameInTheSameOrderOnAnyNumberOfThreads) {
  const ScratchFolder folder;
  const std::filesystem::path data = WINGMATE_TEST_DATA;
  // The slowest comes first, so that the others overtake it.
  content::FileList files{folder.write("wall.xml", kWall), data / "pack.zip", data / "pack.zip"};
  for (int number = 0; number < 12; ++number) {
    files.push_back(
        folder.write(fmt::format("{}.xml", number),
                     number % 3 == 0 ? "<bulletml>" : "<bulletml><action label='top'/><wait/></bulletml>"));
  }
  const auto said_on = [&](std::size_t threads) {
    std::ostringstream out;
    const Result<> checked = tool::check(files, out, threads);
    return out.str() + (checked ? "" : checked.error());
  };
  const std::string alone = said_on(1);
  for (const char* part : {"wall.xml: ok", "pack.zip: ok", "11.xml:1: warning", "9.xml:1: "})
    EXPECT_THAT(alone, ::testing::HasSubstr(part));
  EXPECT_EQ(said_on(4), alone);
  EXPECT_EQ(said_on(60), alone);
}

TEST(InParallel, WhatAJobThrowsReachesTheCallerAfterTheResultsBeforeIt) {
  const auto make = [](std::size_t index) { return index == 3 ? throw std::range_error("3") : index; };
  std::vector<std::size_t> taken;
  EXPECT_THROW(tool::in_parallel(9, 4, make, [&](std::size_t made) { taken.push_back(made); }),
               std::range_error);
  EXPECT_THAT(taken, ::testing::ElementsAre(0, 1, 2));
}

TEST(Playtest, ARecordingIsAsOpenToOthersAsAnyNewFile) {
  const ScratchFolder folder;
  std::ostringstream out;
  const std::filesystem::path stage = folder.write("a.toml", stage_with_guns(""));
  ASSERT_TRUE(tool::playtest({.game = {.stage = stage}, .record = folder / "run.wmreplay"}, out));
  EXPECT_EQ(status(folder / "run.wmreplay").permissions(), status(stage).permissions());
}

TEST(Check, FindsNothingToWarnOfInTheCampaign) {
  std::ostringstream out;
  EXPECT_TRUE(tool::check(content::campaign_files(), out));
  EXPECT_THAT(out.str(), ::testing::Not(::testing::HasSubstr("warning")));
}

}  // namespace
}  // namespace wingmate
