// What the campaign is made of, that all of it is data, and that the manual's example plays.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "shared/core/files.hpp"
#include "tests/campaign/campaign.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Ge;
using testing::Le;

std::string source_text(const fs::path& path) { return read_file(WINGMATE_SOURCE / path, 1 << 20).value(); }

std::set<std::uint32_t> enemy_kinds_of(const content::Stage& stage) {
  std::set<std::uint32_t> kinds;
  for (const content::Spawn& spawn : stage.timeline) {
    const bool in_every_game =
        spawn.condition.players == 0 && spawn.condition.from == content::Difficulty::Easy;
    if (!spawn.is_boss() && in_every_game) kinds.insert(spawn.kind);
  }
  return kinds;
}

TEST(Campaign, HasThreeStagesOfThreeMinutesWithAMidBossAndABoss) {
  ASSERT_EQ(campaign().stages.size(), 3);
  for (const content::Stage& stage : campaign().stages) {
    SCOPED_TRACE(stage.name);
    const std::vector<content::Spawn> bosses = bosses_of(stage);
    ASSERT_EQ(bosses.size(), 2);
    EXPECT_NEAR(bosses[0].time, 90 * kTicksPerSecond, 10 * kTicksPerSecond);
    EXPECT_EQ(bosses[1].time, 180 * kTicksPerSecond);
    EXPECT_TRUE(stage.timeline.back().is_boss());
    EXPECT_THAT(campaign().bosses[bosses[0].kind].attacks.size(), AllOf(Ge(2), Le(3)));
    EXPECT_THAT(campaign().bosses[bosses[1].kind].attacks.size(), AllOf(Ge(4), Le(6)));
  }
}

TEST(Campaign, EachStageHasItsOwnBackgroundAndTune) {
  std::set<std::string> backgrounds;
  std::set<std::string> tunes;
  for (const content::Stage& stage : campaign().stages) {
    backgrounds.insert(stage.background);
    tunes.insert(stage.music);
  }
  EXPECT_EQ(backgrounds.size(), campaign().stages.size());
  EXPECT_EQ(tunes.size(), campaign().stages.size());
}

TEST(Campaign, EachStageSendsSixKindsOfEnemyThatFireDifferently) {
  for (const content::Stage& stage : campaign().stages) {
    std::set<const pattern::Program*> main_guns;
    for (const std::uint32_t kind : enemy_kinds_of(stage)) {
      const std::vector<content::Gun>& guns = campaign().enemies[kind].arms.guns;
      if (!guns.empty()) main_guns.insert(campaign().patterns[guns[0].pattern].program.get());
    }
    EXPECT_GE(main_guns.size(), 6) << stage.name;
  }
}

TEST(Campaign, EveryAttackHasItsOwnNameAndPattern) {
  std::set<std::string> names;
  std::set<const pattern::Program*> main_guns;
  for (const Encounter& encounter : encounters()) {
    names.insert(encounter.attack().name);
    main_guns.insert(campaign().patterns[encounter.attack().arms.guns.at(0).pattern].program.get());
  }
  EXPECT_GE(encounters().size(), 22);
  EXPECT_EQ(names.size(), encounters().size());
  EXPECT_EQ(main_guns.size(), encounters().size());
}

TEST(Campaign, EachStageHasAnEnemyAndAnAttackMadeForTwo) {
  const auto guarded = [](const auto& foe) { return foe.armour.guard != content::Guard::None; };
  for (const content::Stage& stage : campaign().stages) {
    SCOPED_TRACE(stage.name);
    EXPECT_TRUE(std::ranges::any_of(enemy_kinds_of(stage),
                                    [&](std::uint32_t kind) { return guarded(campaign().enemies[kind]); }));
    EXPECT_TRUE(std::ranges::any_of(campaign().bosses[stage.timeline.back().kind].attacks, guarded));
  }
}

/// Titles, and the names of enemies and sprites as they would stand in a string literal.
std::set<std::string> campaign_names() {
  std::set<std::string> names;
  for (const content::Stage& stage : campaign().stages)
    names.insert({stage.name, '"' + stage.background + '"'});
  for (const content::EnemyKind& enemy : campaign().enemies) names.insert('"' + enemy.name + '"');
  for (const content::BossKind& boss : campaign().bosses)
    names.insert({boss.name, '"' + boss.attacks[0].sprite + '"'});
  for (const Encounter& encounter : encounters()) names.insert(encounter.attack().name);
  // These are also a bullet's shape and the random seed.
  names.erase(R"("needle")");
  names.erase(R"("seed")");
  return names;
}

TEST(Campaign, NoStageEnemyOrBossIsNamedInCpp) {
  const std::set<std::string> names = campaign_names();
  int files = 0;
  for (const char* folder : {"client", "server", "shared"}) {
    for (const fs::path& file : fs::recursive_directory_iterator(fs::path(WINGMATE_SOURCE) / folder)) {
      if (!has_extension(file, ".cpp") && !has_extension(file, ".hpp")) continue;
      ++files;
      const std::string text = source_text(file);
      for (const std::string& name : names)
        EXPECT_EQ(text.find(name), std::string::npos) << name << " in " << file;
    }
  }
  EXPECT_GT(files, 100);
}

/// The manual's code blocks in one language, joined as a reader would type them into one file.
std::string manual_example(const std::string& language, const std::string& file = "stages.md") {
  const std::string page = source_text("docs/" + file);
  const std::string fence = "```" + language + '\n';
  std::string example;
  for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
    at += fence.size();
    example += page.substr(at, page.find("```", at) - at);
  }
  return example;
}

TEST(StageManual, ItsExampleLoadsAndIsFlownToItsEnd) {
  const ScratchFolder folder;
  folder.write("flower.xml", manual_example("xml"));
  const Result<content::SharedContent> stage = content::load_files(
      {folder.write("first.toml", manual_example("toml") + manual_example("toml", "ships.md"))});
  ASSERT_TRUE(stage) << stage.error();
  EXPECT_EQ((*stage)->ships.back().key, "hornet");
  for (const int players : {1, 2}) {
    const tool::PlaytestResult result = tool::fly(**stage, {.players = players});
    EXPECT_TRUE(result.cleared);
    EXPECT_EQ(result.enemy_kinds, 3);
    EXPECT_EQ(result.bosses, 1);
    EXPECT_GT(result.peak_bullets, 50);
  }
}

}  // namespace
}  // namespace wingmate
