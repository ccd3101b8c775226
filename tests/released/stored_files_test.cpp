// What 0.1.0 stored opens whole, and stays whole when it is saved.
#include <SDL_scancode.h>
#include <gmock/gmock.h>

#include "client/app/profile/profile.hpp"
#include "client/app/screens/practice.hpp"
#include "server/app/config.hpp"
#include "shared/content/toml_salvage.hpp"
#include "shared/core/files.hpp"
#include "shared/transport/known_servers.hpp"
#include "tests/support/scratch_folder.hpp"

namespace wingmate {
namespace {

using app::Profile;
using content::Difficulty;
using testing::ElementsAre;
using testing::IsEmpty;

class StoredBy010 : public testing::Test {
 protected:
  static std::string original(std::string_view name) {
    return read_file(std::filesystem::path(WINGMATE_TEST_DATA) / "released/0.1.0" / name, 1 << 20).value();
  }

  StoredBy010() {
    for (const char* name : {"settings.toml", "scores.toml", "known_servers", "server.key", "server.toml"})
      folder.write(name, original(name));
  }

  [[nodiscard]] std::string stored(std::string_view name) const {
    return read_file(folder / name, 1 << 20).value();
  }
  [[nodiscard]] Profile start_game() const { return Profile(folder / "", folder / ""); }

  ScratchFolder folder;
  const transport::Address old_server{"192.0.2.7", 24680};
};

TEST_F(StoredBy010, SettingsOpenWholeAndASaveChangesOneValue) {
  app::Settings expected{.name = "Zoë 翼",
                         .ship = sim::ShipKind::Lance,
                         .difficulty = Difficulty::Normal,
                         .teach_controls = false,
                         .music_volume = 35,
                         .effects_volume = 80,
                         .fullscreen = false,
                         .flash = true,
                         .shake = true,
                         .colour_blind = false,
                         .always_hitbox = false,
                         .auto_fire = true,
                         .recent_servers = {old_server}};
  expected.bindings.bind(app::Layout::Keyboard, app::Action::Bomb, SDL_SCANCODE_C);
  Profile profile = start_game();
  EXPECT_TRUE(*profile.settings == expected);
  EXPECT_EQ(profile.ship(), sim::ShipKind::Lance);
  EXPECT_FALSE(profile.teaches_controls());
  EXPECT_THAT(profile.recent_servers(), ElementsAre(old_server));

  profile.settings.change([](app::Settings& settings) { settings.music_volume = 45; });
  profile.save();
  EXPECT_THAT(profile.take_problems(), IsEmpty());
  expected.music_volume = 45;
  EXPECT_TRUE(*start_game().settings == expected);
  std::string text = original("settings.toml");
  EXPECT_EQ(stored("settings.toml"), text.replace(text.find("35"), 2, "45"));
}

TEST_F(StoredBy010, ALineCutShortAnywhereCostsNoOtherSettingAndStopsNoSave) {
  const std::string whole = original("settings.toml");
  for (std::size_t cut = whole.find("ship"); cut < whole.find("[left_half]"); ++cut) {
    const std::string text = std::string(whole).erase(cut, whole.find('\n', cut) - cut);
    app::Settings settings;
    const auto read = [&](const content::TomlValue& top) { settings = app::Settings::read(top); };
    ASSERT_TRUE(content::salvage_toml(text, "", read)) << text;
    EXPECT_EQ(settings.name, "Zoë 翼");
    const std::size_t line = whole.rfind('\n', cut - 1) + 1;
    EXPECT_EQ(settings.auto_fire, line != whole.find("auto_fire") || whole[cut] == '\n') << text;
    settings.effects_volume = 10;
    settings.bindings.bind(app::Layout::Keyboard, app::Action::Fire, SDL_SCANCODE_Q);
    EXPECT_TRUE(settings.write_into(text)) << text;
  }
}

TEST_F(StoredBy010, ScoresOpenWholeAndStayBesideANewOne) {
  app::Records expected{
      .scores = {{Difficulty::Easy, 2, 3141590, "Zoë 翼 and Wingman", 3, true, 0, "2027-01-02"},
                 {Difficulty::Normal, 1, 4100, "Zoë 翼", 1, false, 0, "2027-01-02"},
                 {Difficulty::Hard, 1, 3780, "Zoë 翼", 1, false, 0, "2027-01-02"},
                 {Difficulty::Insane, 1, 3440, "Zoë 翼", 1, false, 0, "2027-01-02"}},
      .reached = {"Leviathan: Bow Wave", "The Dredger: Bucket Chain", "The Glass Garden",
                  "The Shattered Belt"}};
  for (app::Score& score : expected.scores) score.mode.reset();
  Profile profile = start_game();
  EXPECT_TRUE(*profile.records == expected);

  const app::Score later{Difficulty::Normal, 1, 100, "Bo", 1, false, 2, "2027-02-03"};
  profile.records.change([&](app::Records& records) { records.add(later); });
  profile.save();
  EXPECT_THAT(profile.take_problems(), IsEmpty());
  expected.scores.push_back(later);
  const app::Records stored = *start_game().records;
  EXPECT_TRUE(stored == expected);
  EXPECT_TRUE(stored.table(Difficulty::Normal, 1) == std::vector{later});
  EXPECT_TRUE(stored.table(Difficulty::Normal, 1, {}, std::nullopt) == std::vector{expected.scores[1]});
}

TEST_F(StoredBy010, WhatWasReachedIsStillOpenForPractice) {
  const app::Records records = *start_game().records;
  const content::SharedContent campaign = content::load_files(content::campaign_files()).value();
  EXPECT_EQ(std::ranges::count_if(app::scope_rows(*campaign, records, {}, {}), &app::Row::selectable),
            records.reached.size());
}

TEST_F(StoredBy010, AKnownServerIsStillKnownAfterAnotherIsAdded) {
  const std::filesystem::path file = folder / "known_servers";
  const transport::Key key =
      transport::key_from_hex("13be4feaeaf204c7fd3358fc9c00721881d174278128227ec674f37f7fe97b6d").value();
  EXPECT_EQ(transport::recall_key(file, old_server).value(), key);
  ASSERT_TRUE(transport::remember_key(file, {"192.0.2.8"}, transport::Key{1}));
  EXPECT_EQ(transport::recall_key(file, old_server).value(), key);
}

TEST_F(StoredBy010, AServerKeepsTheKeyThatItsPlayersKnow) {
  const transport::KeyPair pair = transport::lasting_key_pair(folder / "server.key").value();
  EXPECT_THAT(pair.secret_key, testing::Each(7));
  EXPECT_EQ(transport::recall_key(folder / "known_servers", old_server).value(), pair.public_key);
  EXPECT_EQ(stored("server.key"), original("server.key"));
}

TEST_F(StoredBy010, AServersConfigOpensWhole) {
  const server::Config config = server::read_config(folder / "server.toml").value();
  EXPECT_EQ(config.network.name, "Wingmate");
  EXPECT_EQ(config.network.port, 24680);
  EXPECT_EQ(config.max_rooms, 1000);
  EXPECT_EQ(config.drain_seconds, 600);
  EXPECT_EQ(config.metrics_port, 24681);
  EXPECT_TRUE(config.game.stages_folder.empty());
}

}  // namespace
}  // namespace wingmate
