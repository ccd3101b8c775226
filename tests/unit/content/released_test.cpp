// The promise to stage authors: what loaded in a release loads whole, and plays, in every later one.
// The files under tests/data/released stand for users' own. Never edit them.
#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/scratch_folder.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::content {
namespace {

const std::filesystem::path kFirstRelease = WINGMATE_TEST_DATA "/released/0.1.0";

/// What 0.1.0's `wingmate-tool check` counted in a stage.
struct ReleasedStage {
  std::string file;
  std::string name;
  std::size_t spawns;
  std::size_t enemies;
  int bosses;
};

const std::array kReleasedStages{
    ReleasedStage{"stage/first.toml", "First Light", 14, 2, 1},
    ReleasedStage{"campaign/1-belt.toml", "The Shattered Belt", 234, 8, 2},
    ReleasedStage{"campaign/2-garden.toml", "The Glass Garden", 169, 8, 2},
    ReleasedStage{"campaign/3-clockwork.toml", "The Clockwork Sun", 160, 7, 2},
};

std::vector<std::string> released_names(const std::string& list) {
  std::ifstream file(kFirstRelease / "names" / list);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

/// Loads a user's stage that has `top` among its first keys and `enemy` among its enemy's.
void expect_loads(const std::string& top, const std::string& enemy) {
  const ScratchFolder folder;
  const std::string stage = fmt::format(R"(name = "Mine"
{}
path.down = [[0, 100, 0], [4, 100, 700]]
enemy.one = {{ health = 1, {} }}
wave = [{{ time = 0, enemy = "one", path = "down" }}])",
                                        top, enemy);
  const Result<SharedContent> content = load_files({folder.write("mine.toml", stage)});
  EXPECT_TRUE(content) << content.error();
}

TEST(Released, StagesLoadWholeFromDiskAndFromAServer) {
  for (const ReleasedStage& stage : kReleasedStages) {
    const Result<SharedContent> content =
        load_files({kFirstRelease / stage.file}).and_then([](const SharedContent& served) {
          return load_source(served->source);
        });
    ASSERT_TRUE(content) << content.error();
    EXPECT_EQ((*content)->stages.at(0).name, stage.name);
    EXPECT_EQ((*content)->stages.at(0).timeline.size(), stage.spawns);
    EXPECT_EQ((*content)->enemies.size(), stage.enemies);
    EXPECT_EQ((*content)->bosses.size(), stage.bosses);
  }
}

TEST(Released, StagesPlayToTheirEnd) {
  constexpr Tick kLongestStage = 20 * 60 * kTicksPerSecond;
  for (const ReleasedStage& stage : kReleasedStages) {
    support::Sortie sortie{load_files({kFirstRelease / stage.file}).value(), 2, {.endless = true}};
    std::size_t peak_bullets = 0;
    while (sortie.count(sim::EventKind::StageCleared) == 0 && sortie.scene.tick < kLongestStage) {
      sortie.run(kTicksPerSecond);
      peak_bullets = std::max(peak_bullets, sortie.scene.barrage.size());
    }
    EXPECT_EQ(sortie.count(sim::EventKind::StageCleared), 1) << stage.file;
    EXPECT_EQ(sortie.count(sim::EventKind::BossWarning), stage.bosses) << stage.file;
    EXPECT_GT(peak_bullets, 50) << stage.file;
  }
}

TEST(Released, EverySpriteBackgroundAndTuneKeepsItsName) {
  const std::vector<std::string> sprites = released_names("sprites.txt");
  const std::vector<std::string> backgrounds = released_names("backgrounds.txt");
  const std::vector<std::string> tunes = released_names("tunes.txt");
  ASSERT_EQ(sprites.size() + backgrounds.size() + tunes.size(), 27 + 3 + 7);
  for (const std::string& name : sprites) expect_loads("", "sprite = '" + name + "'");
  for (const std::string& name : backgrounds) expect_loads("background = '" + name + "'", "sprite = 'dart'");
  for (const std::string& name : tunes) expect_loads("music = '" + name + "'", "sprite = 'dart'");
}

TEST(Released, EveryPatternKeepsItsNameAndItsBulletsLabels) {
  const std::vector<std::string> patterns = released_names("patterns.txt");
  ASSERT_EQ(patterns.size(), 57);
  for (const std::string& line : patterns) {
    std::istringstream words{line};
    std::string name;
    words >> name;
    std::string gun = "pattern = '" + name + "'";
    for (std::string label; words >> label;) gun += ", looks.'" + label + "' = 'red'";
    expect_loads("", "sprite = 'dart', guns = [{ " + gun + " }]");
  }
}

}  // namespace
}  // namespace wingmate::content
