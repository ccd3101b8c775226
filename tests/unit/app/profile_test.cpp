#include <SDL_scancode.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "client/app/profile/score_keeper.hpp"
#include "client/app/profile/settings.hpp"
#include "shared/core/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate::app {
namespace {

using content::Difficulty;
using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

std::string text_of(const std::filesystem::path& file) { return read_file(file, 1 << 20).value(); }

void rename_to(Kept<Settings>& settings, const std::string& name) {
  settings.change([name](Settings& value) { value.name = name; });
  settings.save();
}

void score(Kept<Records>& records, std::uint64_t points) {
  records.change([points](Records& value) { value.add({.points = points}); });
  records.save();
}

auto worth(std::uint64_t points) { return Field(&Score::points, points); }

/// A write past this size fails as on a full disk, or kills the process if SIGXFSZ is not ignored.
void limit_files_to(rlim_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(SettingsFile, EveryChoiceSurvivesARestartInAFolderWithNonAsciiLetters) {
  const ScratchFolder folder;
  Settings chosen{"ゆうき \"Zoé\" \\", sim::ShipKind::Lance, Difficulty::Insane, 10, 20};
  for (const SwitchSpec& spec : kSwitches) chosen.*spec.field = !(chosen.*spec.field);
  chosen.note_server({"example.test", 7, "ABC"});
  chosen.bindings.bind(Layout::Keyboard, Action::Fire, SDL_SCANCODE_X);
  chosen.bindings.bind(Layout::LeftHalf, Action::Up, SDL_SCANCODE_SLASH);
  chosen.bindings.bind(Layout::RightHalf, Action::Left, SDL_SCANCODE_BACKSLASH);
  chosen.bindings.bind(Layout::Gamepad, Action::Focus, platform::pad::kLeftTrigger);
  Kept<Settings> settings(folder / "日本/settings.toml");
  settings.change([&](Settings& value) { value = chosen; });
  settings.save();
  EXPECT_EQ(Kept<Settings>(folder / "日本/settings.toml")->write(), chosen.write());
  EXPECT_TRUE(*Kept<Settings>(folder / "日本/settings.toml") == chosen);
}

TEST(SettingsFile, OneEditedByHandNeedsOnlyWhatDiffers) {
  const ScratchFolder folder;
  Kept<Settings> settings(folder.write(
      "settings.toml", "\xef\xbb\xbfShip = \" Lance\"\r\n\r\n[Keyboard]\r\nFIRE = \"left ctrl \"\r\n"));
  Settings expected{.ship = sim::ShipKind::Lance};
  expected.bindings.bind(Layout::Keyboard, Action::Fire, SDL_SCANCODE_LCTRL);
  EXPECT_TRUE(*settings == expected);
  EXPECT_THAT(settings.take_problems(), IsEmpty());
}

TEST(SettingsFile, RecentServersAreFewAndNoneIsListedTwice) {
  Settings settings;
  for (std::uint16_t port = 1; port < 20; ++port) settings.note_server({"a", port});
  settings.note_server({"a", 17, "NEW"});
  ASSERT_EQ(settings.recent_servers.size(), kMostRecentServers);
  EXPECT_EQ(settings.recent_servers[0], (transport::Address{"a", 17, "NEW"}));
  EXPECT_EQ(settings.recent_servers[3].port, 16);
}

TEST(PlayerFiles, ADamagedOneIsKeptAsideAndReportedWithItsLine) {
  const ScratchFolder folder;
  folder.write("settings.toml.damaged-1", "from last week");
  const std::string damaged = "name = \"Ana\"\n[keyboard]\nfier = \"Z\"\n";
  Kept<Settings> settings(folder.write("settings.toml", damaged));
  EXPECT_TRUE(*settings == Settings{});
  EXPECT_THAT(settings.take_problems(), ElementsAre(AllOf(HasSubstr("settings.toml:3"), HasSubstr("\"fire\""),
                                                          HasSubstr("damaged-2"))));
  rename_to(settings, "Bo");
  EXPECT_EQ(text_of(folder / "settings.toml.damaged-1"), "from last week");
  EXPECT_EQ(text_of(folder / "settings.toml.damaged-2"), damaged);
  EXPECT_EQ(Kept<Settings>(folder / "settings.toml")->name, "Bo");
}

TEST(PlayerFiles, DamageWhileTheGameRunsLosesNoScore) {
  const ScratchFolder folder;
  Kept<Records> records(folder / "scores.toml");
  score(records, 100);
  folder.write("scores.toml", std::string(64, '\0'));
  score(records, 200);
  EXPECT_THAT(Kept<Records>(folder / "scores.toml")->scores, ElementsAre(worth(200), worth(100)));
  EXPECT_EQ(text_of(folder / "scores.toml.damaged-1").size(), 64);
}

TEST(PlayerFiles, OneFromANewerGameIsNeverOverwritten) {
  const ScratchFolder folder;
  const std::string newer = "version = 2\nhologram = true\n";
  Kept<Settings> settings(folder.write("settings.toml", newer));
  rename_to(settings, "Bo");
  EXPECT_EQ(settings->name, "Bo");
  EXPECT_EQ(text_of(folder / "settings.toml"), newer);
  EXPECT_THAT(settings.take_problems(), ElementsAre(HasSubstr("newer Wingmate")));
}

TEST(PlayerFiles, TwoRunningCopiesKeepEachOthersChanges) {
  const ScratchFolder folder;
  Kept<Settings> one(folder / "settings.toml");
  Kept<Settings> other(folder / "settings.toml");
  rename_to(one, "Ana");
  other.change([](Settings& value) { value.music_volume = 0; });
  other.save();
  EXPECT_TRUE(*Kept<Settings>(folder / "settings.toml") == (Settings{.name = "Ana", .music_volume = 0}));
}

TEST(PlayerFiles, CopiesThatSaveAtOnceLoseNoScore) {
  const ScratchFolder folder;
  const auto play = [&](std::uint64_t first) {
    Kept<Records> records(folder / "scores.toml");
    for (std::uint64_t points = first; points < first + kScoresPerTable / 2; ++points) score(records, points);
  };
  {
    const std::jthread one(play, 100);
    const std::jthread other(play, 200);
  }
  EXPECT_EQ(Kept<Records>(folder / "scores.toml")->scores.size(), kScoresPerTable);
}

TEST(PlayerFiles, AFullDiskLosesNeitherTheFileNorTheChange) {
  const ScratchFolder folder;
  Kept<Records> records(folder / "scores.toml");
  score(records, 100);
  const auto usual = std::signal(SIGXFSZ, SIG_IGN);
  limit_files_to(40);
  score(records, 200);
  limit_files_to(RLIM_INFINITY);
  std::signal(SIGXFSZ, usual);
  EXPECT_THAT(records.take_problems(), ElementsAre(HasSubstr("cannot be written")));
  EXPECT_THAT(Kept<Records>(folder / "scores.toml")->scores, ElementsAre(worth(100)));
  records.save();
  EXPECT_THAT(Kept<Records>(folder / "scores.toml")->scores, ElementsAre(worth(200), worth(100)));
}

TEST(PlayerFilesDeathTest, AKillInMidWriteLeavesTheOldFile) {
  const ScratchFolder folder;
  Kept<Records> records(folder / "scores.toml");
  score(records, 100);
  const auto die_while_saving = [&] {
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    limit_files_to(40);
    score(records, 200);
  };
  EXPECT_EXIT(die_while_saving(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_THAT(Kept<Records>(folder / "scores.toml")->scores, ElementsAre(worth(100)));
}

TEST(Scores, EachDifficultyAndTeamSizeKeepsItsOwnBestTen) {
  Records records;
  records.add({Difficulty::Hard, 1, 1});
  records.add({Difficulty::Normal, 2, 2});
  for (std::uint64_t points = 10; points < 30; ++points) records.add({Difficulty::Normal, 1, points});
  const std::vector<Score> table = records.table(Difficulty::Normal, 1);
  ASSERT_EQ(table.size(), kScoresPerTable);
  EXPECT_EQ(table.front().points, 29);
  EXPECT_EQ(table.back().points, 20);
  EXPECT_THAT(records.table(Difficulty::Hard, 1), ElementsAre(worth(1)));
  EXPECT_THAT(records.table(Difficulty::Normal, 2), ElementsAre(worth(2)));
}

class LogbookTest : public testing::Test {
 protected:
  LogbookTest() {
    content.stages = {{.name = "First"}, {.name = "Second"}};
    content.bosses = {{.name = "Boss", .attacks = {{.name = "Opener"}, {.name = "Closer"}}}};
    content.digest = 7;
    scene.ships[0].presence = sim::Presence::Flying;
  }

  void show(sim::Phase phase, std::uint64_t points) {
    scene.run.phase = phase;
    scene.ships[0].score = points;
    score_keeper->observe(scene, content, {"Ana", "Bo"});
  }

  ScratchFolder folder;
  Kept<Records> records{folder / "scores.toml"};
  std::optional<ScoreKeeper> score_keeper{std::in_place, records, 7};
  content::Content content;
  sim::Scene scene;
};

TEST_F(LogbookTest, AScoreCountsOnceBeforeAContinueAndOnceAtTheEnd) {
  show(sim::Phase::Playing, 400);
  show(sim::Phase::GameOver, 500);
  show(sim::Phase::GameOver, 500);
  scene.run.continues = 1;
  show(sim::Phase::Playing, 0);
  show(sim::Phase::Ending, 300);
  show(sim::Phase::Lobby, 300);
  EXPECT_THAT(records->scores,
              ElementsAre(AllOf(worth(500), Field(&Score::cleared, false)),
                          AllOf(worth(300), Field(&Score::cleared, true), Field(&Score::continues, 1))));
  EXPECT_EQ(score_keeper->last_rank(), 2);
}

TEST_F(LogbookTest, ARunThatAPartnerFlewInIsATeamsEvenIfItIsLeftHalfway) {
  scene.ships[1] = {.presence = sim::Presence::Flying, .score = 50};
  show(sim::Phase::Playing, 100);
  scene.ships[1].presence = sim::Presence::Empty;
  show(sim::Phase::Playing, 200);
  score_keeper.reset();
  EXPECT_THAT(records->table(Difficulty::Normal, 2),
              ElementsAre(AllOf(worth(250), Field(&Score::names, "Ana & Bo"))));
}

TEST_F(LogbookTest, PracticeAndOtherStagesScoreNothing) {
  scene.rules.one_stage = true;
  show(sim::Phase::Playing, 100);
  show(sim::Phase::Lobby, 100);
  scene.rules = {};
  content.digest = 8;
  show(sim::Phase::Playing, 100);
  show(sim::Phase::Lobby, 100);
  EXPECT_THAT(records->scores, IsEmpty());
}

TEST_F(LogbookTest, AStageOrAttackIsReachedOnceItBegins) {
  scene.run.stage = 1;
  scene.boss = sim::Boss{.attack = 0, .phase = sim::BossPhase::Attacking};
  show(sim::Phase::Playing, 0);
  scene.boss = sim::Boss{.attack = 1, .phase = sim::BossPhase::Resting};
  show(sim::Phase::Playing, 0);
  EXPECT_THAT(records->reached, ElementsAre("Boss: Opener", "Second"));
}

}  // namespace
}  // namespace wingmate::app
