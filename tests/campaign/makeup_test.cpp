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

std::string source_text(const fs::path& path) { return read_file(WINGMATE_SOURCE / path, 1 << 20).value(); }

std::set<std::uint32_t> enemy_kinds_of(const content::Stage& stage) {
  std::set<std::uint32_t> kinds;
  for (const content::Spawn& spawn : stage.timeline) {
    const bool in_every_game =
        spawn.condition.players == 0 && spawn.condition.from == content::Difficulty::Easy;
    if (spawn.is_enemy() && in_every_game) kinds.insert(spawn.kind);
  }
  return kinds;
}

/// All but the last boss's.
std::span<const content::Stage> six_stages() { return std::span(campaign().stages).first(6); }

TEST(Campaign, HasSixStagesOfThreeMinutesAndALastBossThatIsEarned) {
  ASSERT_EQ(campaign().stages.size(), 7);
  EXPECT_TRUE(campaign().stages.back().earned);
  for (const content::Stage& stage : six_stages()) {
    SCOPED_TRACE(stage.name);
    const std::vector<content::Spawn> bosses = bosses_of(stage);
    ASSERT_GE(bosses.size(), 2);
    EXPECT_FALSE(stage.earned);
    EXPECT_NEAR(bosses.back().time, 180 * kTicksPerSecond, 15 * kTicksPerSecond);
    EXPECT_THAT(campaign().bosses[bosses.back().kind].music, testing::Not(testing::IsEmpty()));
    EXPECT_GE(std::ranges::count(stage.timeline, content::Spawn::What::Scenery, &content::Spawn::what), 3);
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
  for (const content::Stage& stage : six_stages()) {
    std::set<const pattern::Program*> main_guns;
    for (const std::uint32_t kind : enemy_kinds_of(stage)) {
      const std::vector<content::Gun>& guns = campaign().enemies[kind].arms.guns;
      if (!guns.empty()) main_guns.insert(campaign().patterns[guns[0].pattern].program.get());
    }
    EXPECT_GE(main_guns.size(), 6) << stage.name;
  }
}

TEST(Campaign, HasFiftyAttacksEachWithItsOwnName) {
  std::set<std::string> names;
  for (const Encounter& encounter : encounters()) names.insert(encounter.attack().name);
  EXPECT_GE(names.size(), 50);
  EXPECT_EQ(names.size(), encounters().size());
}

bool has_own_colour(const content::Arms& arms) {
  const auto spares = [](pattern::LookId look) {
    return content::seat_spared_by(content::look_of(look).colour).has_value();
  };
  return std::ranges::any_of(arms.guns,
                             [&](const content::Gun& gun) {
                               return std::ranges::any_of(campaign().patterns[gun.pattern].looks, spares);
                             }) ||
         std::ranges::any_of(arms.lasers, [](const content::LaserGun& laser) {
           return content::seat_spared_by(laser.colour).has_value();
         });
}

TEST(Campaign, HalfOfItsAttacksUseAMechanicMadeForTwo) {
  const std::size_t for_two = std::ranges::count_if(encounters(), [](const Encounter& encounter) {
    const content::Attack& attack = encounter.attack();
    return attack.armour.guard != content::Guard::None || !attack.parts.empty() ||
           !attack.arms.markers.empty() || has_own_colour(attack.arms);
  });
  EXPECT_GE(2 * for_two, encounters().size());
}

TEST(Campaign, KeepsTheShipsColoursForTheShips) {
  for (const pattern::Pattern& pattern : campaign().patterns) {
    for (const pattern::LookId look : pattern.looks)
      EXPECT_THAT(content::look_of(look).colour,
                  testing::Not(testing::AnyOf(content::Colour::Cyan, content::Colour::Orange)));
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
  // These are also a bullet's shape, plain words, and the sprite that a ship is shown firing at in the lobby.
  for (const char* word : {"needle", "seed", "gun", "skiff"}) names.erase(fmt::format("\"{}\"", word));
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
