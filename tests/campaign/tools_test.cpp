// What `wingmate-tool playtest` and `check` tell a stage's author.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "tests/support/scratch_folder.hpp"
#include "tools/check_command.hpp"
#include "tools/playtest.hpp"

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

nlohmann::json playtest_report(const server::GameFlags& flags) {
  std::ostringstream out;
  const Result<> flown = tool::playtest(flags, 1, out);
  EXPECT_TRUE(flown) << flown.error();
  return nlohmann::json::parse(out.str());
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
  const Result<> flown = tool::playtest({.stages_folder = folder / ""}, 1, out);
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

TEST(Check, FindsNothingToWarnOfInTheCampaign) {
  std::ostringstream out;
  EXPECT_TRUE(tool::check(content::campaign_files(), out));
  EXPECT_THAT(out.str(), ::testing::Not(::testing::HasSubstr("warning")));
}

}  // namespace
}  // namespace wingmate
