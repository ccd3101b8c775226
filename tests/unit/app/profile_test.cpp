#include "client/app/profile/profile.hpp"

#include <SDL_scancode.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <random>
#include <thread>

#include "shared/content/toml_salvage.hpp"
#include "shared/core/files.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/app/worth.hpp"

namespace wingmate::app {
namespace {

using content::Difficulty;
using testing::AllOf;
using testing::ElementsAre;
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

/// A write past this size fails as on a full disk, or kills the process if SIGXFSZ is not ignored.
void limit_files_to(rlim_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(SettingsFile, EveryChoiceSurvivesARestartInAFolderWithNonAsciiLetters) {
  const ScratchFolder folder;
  Settings chosen{"ゆうき \"Zoé\" \\", sim::ShipKind::Lance, Difficulty::Insane, false, 10, 20};
  for (const SwitchSpec& spec : kSwitches) chosen.*spec.field = !(chosen.*spec.field);
  for (const LevelSpec& spec : kLevels) chosen.*spec.field = spec.least;
  chosen.turn = platform::Turn::Right;
  chosen.opposite_keys = Opposites::Last;
  chosen.bindings.bind(Layout::Joystick, Action::Up, platform::joystick::axis(4, false));
  chosen.second_name = "Bo";
  chosen.recent_servers = {{"example.test", 7, "ABC"}};
  chosen.stun_servers = {{"stun.example.test", 3478}};
  chosen.bindings.bind(Layout::Keyboard, Action::Fire, SDL_SCANCODE_X);
  chosen.bindings.bind(Layout::LeftHalf, Action::Up, SDL_SCANCODE_SLASH);
  chosen.bindings.bind(Layout::RightHalf, Action::Left, SDL_SCANCODE_BACKSLASH);
  chosen.bindings.bind(Layout::Gamepad, Action::Focus, platform::pad::kLeftTrigger);
  Kept<Settings> settings(folder / "日本/settings.toml");
  settings.change([&](Settings& value) { value = chosen; });
  settings.save();
  EXPECT_THAT(settings.take_problems(), IsEmpty());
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

TEST(SettingsFile, ATypoCostsOneLineAndASaveKeepsItWithTheCommentsAndTheLink) {
  const ScratchFolder folder;
  constexpr std::string_view kText = R"(# Kept with my dotfiles.
version = 1
name = "{}"
music_volum = 40   # quieter at night
auto_fire = true

[keyboard]
focus = "Left Ctrl"
)";
  const auto real = folder.write("dotfiles/wingmate.toml", fmt::format(kText, "Ana"));
  std::filesystem::create_symlink(real, folder / "settings.toml");
  Kept<Settings> settings(folder / "settings.toml");
  Settings expected{.name = "Ana", .auto_fire = true};
  expected.bindings.bind(Layout::Keyboard, Action::Focus, SDL_SCANCODE_LCTRL);
  EXPECT_TRUE(*settings == expected);
  rename_to(settings, "Bo");
  EXPECT_THAT(settings.take_problems(),
              ElementsAre(AllOf(HasSubstr("settings.toml:4"), HasSubstr("\"music_volume\""))));
  EXPECT_EQ(text_of(real), fmt::format(kText, "Bo"));
  EXPECT_TRUE(is_symlink(folder / "settings.toml"));
}

TEST(SettingsFile, ASaveWritesOnlyWhatThePlayerChanged) {
  const ScratchFolder folder;
  Kept<Settings> settings(folder / "settings.toml");
  rename_to(settings, "Pilot");
  EXPECT_FALSE(exists(folder / "settings.toml"));
  rename_to(settings, "Bo");
  EXPECT_EQ(text_of(folder / "settings.toml"), "version = 1\nname = \"Bo\"\n");
}

TEST(SettingsFile, AKeyThatTheFileOnlyImpliedIsWrittenOnceItMustBe) {
  const ScratchFolder folder;
  Kept<Settings> settings(folder.write("settings.toml", "keyboard.fire = \"X\"  # and so Z bombs\n"));
  settings.change(
      [](Settings& value) { value.bindings.bind(Layout::Keyboard, Action::Fire, SDL_SCANCODE_A); });
  settings.save();
  EXPECT_EQ(text_of(folder / "settings.toml"),
            "keyboard.fire = \"A\"  # and so Z bombs\nkeyboard.bomb = \"Z\"\n");
}

TEST(SettingsFile, AnyRebindingOfAnyLayoutOfTheFileReadsBack) {
  std::mt19937 random(1);
  for (std::string text :
       {"", "left_half = { up = \"P\", fier = 1 }\r\nright_half.up = \"W\"", "keyboard = 5\n[gamepad\nup = 1",
        "name = [\n[Keyboard]\nUP = 'nonsense'\ndown = ?\n"}) {
    Settings settings;
    const auto read = [&](const content::TomlValue& top) { settings = Settings::read(top); };
    ASSERT_TRUE(content::salvage_toml(text, "", read));
    for (int step = 0; step < 40; ++step) {
      const auto layout = std::array{Layout::Keyboard, Layout::LeftHalf, Layout::RightHalf}[random() % 3];
      const auto action = static_cast<Action>(random() % kActions.size());
      Settings wanted = settings;
      wanted.bindings.bind(layout, action, static_cast<platform::Control>(SDL_SCANCODE_A + random() % 36));
      text = wanted.write_into(text).value();
      ASSERT_TRUE(content::salvage_toml(text, "", read));
      ASSERT_TRUE(settings == wanted) << text;
    }
  }
}

TEST(SettingsFile, OverdriveTakesNoControlFromAFileThatPredatesIt) {
  const ScratchFolder folder;
  const Kept<Settings> settings(folder.write("settings.toml",
                                             "keyboard = { fire = 'C', bomb = 'Z' }\ngamepad.focus = "
                                             "'RT'\nleft_half.bomb = ','\nright_half.fire = 'B'\n"));
  const Bindings& bindings = settings->bindings;
  EXPECT_EQ(bindings.action(Layout::Keyboard, SDL_SCANCODE_C), Action::Fire);
  EXPECT_EQ(bindings.action(Layout::Keyboard, SDL_SCANCODE_Z), Action::Bomb);
  EXPECT_EQ(bindings.action(Layout::Gamepad, platform::pad::kRightTrigger), Action::Focus);
  EXPECT_EQ(bindings.action(Layout::LeftHalf, SDL_SCANCODE_COMMA), Action::Bomb);
  EXPECT_EQ(bindings.action(Layout::RightHalf, SDL_SCANCODE_B), Action::Fire);
  for (const Layout layout : {Layout::Keyboard, Layout::Gamepad, Layout::LeftHalf, Layout::RightHalf})
    EXPECT_EQ(bindings.action(layout, bindings.control(layout, Action::Overdrive)), Action::Overdrive);
  EXPECT_EQ(bindings.control(Layout::Keyboard, Action::Overdrive), SDL_SCANCODE_X);
}

TEST(SettingsFile, AReadOnlyOneIsReadAndKeptAndThePlayerIsToldOnce) {
  using std::filesystem::perms;
  const ScratchFolder folder;
  const auto file = folder.write("locked/settings.toml", "auto_fire = true\n");
  permissions(file, perms{0444});
  permissions(folder / "locked", perms{0555});
  Kept<Settings> settings(file);
  EXPECT_THAT(settings.take_problems(), IsEmpty());
  rename_to(settings, "Ana");
  rename_to(settings, "Bo");
  EXPECT_TRUE(*settings == (Settings{.name = "Bo", .auto_fire = true}));
  EXPECT_THAT(settings.take_problems(), ElementsAre(HasSubstr("read-only")));
  EXPECT_EQ(text_of(file), "auto_fire = true\n");
  permissions(folder / "locked", perms::owner_all);
}

TEST(SettingsFile, OneThatCannotBeReadOrHasNoPlaceForAChangeIsLeftAlone) {
  for (const auto& [text, advice] :
       {std::pair{"\xff\xfe=", "save it as UTF-8"}, {"[name]\n", "mistakes are mended"}}) {
    const ScratchFolder folder;
    Kept<Settings> settings(folder.write("settings.toml", text));
    rename_to(settings, "Bo");
    EXPECT_EQ(settings->name, "Bo");
    EXPECT_THAT(settings.take_problems(), testing::Contains(HasSubstr(advice)).Times(1));
    EXPECT_EQ(text_of(folder / "settings.toml"), text);
  }
}

TEST(GameMemory, PlayingIsRememberedAndNeverWritesTheSettings) {
  const ScratchFolder folder;
  const std::string text = "ship = \"lance\"\nrecent_servers = [\"a\", \"b\"]\n";
  folder.write("config/settings.toml", text);
  Profile profile(folder / "config", folder / "data");
  profile.remember_ship(sim::ShipKind::Spread);
  profile.remember_difficulty(Difficulty::Hard);
  profile.remember_teaching(false);
  profile.memory.change([](Memory& memory) { memory.note_server({.host = "b", .code = "NEW"}); });
  profile.memory.change([](Memory& memory) { memory.lessons = {"chain", "tether"}; });
  profile.save();
  EXPECT_EQ(text_of(folder / "config/settings.toml"), text);

  const Profile next(folder / "config", folder / "data");
  EXPECT_EQ(next.ship(), sim::ShipKind::Spread);
  EXPECT_EQ(next.difficulty(), Difficulty::Hard);
  EXPECT_FALSE(next.teaches_controls());
  EXPECT_THAT(next.memory->lessons, ElementsAre("chain", "tether"));
  EXPECT_THAT(next.recent_servers(),
              ElementsAre(transport::Address{.host = "b", .code = "NEW"}, transport::Address{"a"}));
}

TEST(GameMemory, ASettingThatThePlayerChangesAfterwardsWins) {
  const ScratchFolder folder;
  const auto start_with = [&](std::string_view settings) {
    folder.write("settings.toml", settings);
    Profile profile(folder / "", folder / "");
    profile.save();
    return profile;
  };
  Profile first = start_with("difficulty = \"easy\"");
  first.remember_difficulty(Difficulty::Hard);
  first.remember_teaching(false);
  first.save();
  EXPECT_TRUE(start_with("difficulty = \"insane\"\nteach_controls = true").teaches_controls());
  EXPECT_EQ(start_with("difficulty = \"easy\"").difficulty(), Difficulty::Easy);

  Profile last = start_with("ship = \"lance\"");
  last.remember_ship(sim::ShipKind::Spread);
  last.choose_ship(sim::ShipKind::Lance);
  EXPECT_EQ(last.ship(), sim::ShipKind::Lance);
}

TEST(GameMemory, RecentServersAreFewAndNoneIsListedTwice) {
  Memory memory;
  for (std::uint16_t port = 1; port < 20; ++port) memory.note_server({"a", port});
  memory.note_server({"a", 17, "NEW"});
  ASSERT_EQ(memory.recent_servers.size(), kMostRecentServers);
  EXPECT_EQ(memory.recent_servers[0], (transport::Address{"a", 17, "NEW"}));
  EXPECT_EQ(memory.recent_servers[3].port, 16);
}

TEST(PlayerFiles, ABadScoreCostsNoOtherAndIsKeptInACopy) {
  for (const char* bad : {"points = -200", "points = 2oo", "pionts = 200"}) {
    const ScratchFolder folder;
    folder.write("scores.toml.damaged-1", "from last week");
    std::string damaged = Records{.scores = {{.points = 300}, {.points = 200}, {.points = 100}}}.write();
    damaged.replace(damaged.find("points = 200"), 12, bad);
    Kept<Records> records(folder.write("scores.toml", damaged));
    EXPECT_THAT(records.take_problems(), testing::Contains(HasSubstr("scores.toml:18"))) << bad;
    score(records, 400);
    EXPECT_THAT(records.take_problems(), ElementsAre(HasSubstr("damaged-2")));
    EXPECT_THAT(Kept<Records>(folder / "scores.toml")->scores,
                ElementsAre(worth(400), worth(300), worth(100)));
    EXPECT_EQ(text_of(folder / "scores.toml.damaged-1"), "from last week");
    EXPECT_EQ(text_of(folder / "scores.toml.damaged-2"), damaged);
  }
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

}  // namespace
}  // namespace wingmate::app
