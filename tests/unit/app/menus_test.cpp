// The ways from the title to a run, and the scenes that play behind them.
#include <gmock/gmock.h>

#include "client/app/play/showcase.hpp"
#include "client/app/screens/practice.hpp"
#include "client/app/screens/run_choice.hpp"
#include "tests/support/sample_art.hpp"
#include "tests/unit/app/game.hpp"

namespace wingmate::app {
namespace {

TEST(Menus, TheFocusSkipsHeadingsAndStaysWithItsRowAsOthersArrive) {
  const auto row = [](std::string label) { return Row{.label = std::move(label), .accept = [] {}}; };
  Page page{.rows = {row("Type"), heading_row(""), row("Back")}};
  Menu menu;
  EXPECT_EQ(menu.focused(page)->label, "Type");
  menu.handle(page, {Command::Down});
  page.rows.insert(page.rows.begin() + 2, row("A server"));
  EXPECT_EQ(menu.focused(page)->label, "Back");
}

TEST_F(Game, APackInTheDataFolderPlaysFromTheMenuWithItsOwnArtAndMusic) {
  folder.write("data/wingmate/packs/Fairies.zip", support::test_file("pack.zip"));
  folder.write("data/wingmate/packs/torn.zip", "PK");
  choose("Packs");
  choose("torn.zip");
  EXPECT_THAT(menu().page().text, testing::HasSubstr("cut short"));
  choose("Back");
  choose("Fairies");
  choose("Solo");
  ASSERT_TRUE(reaches("Lobby"));
  press(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(until([&] { return app->context().mixer.music().starts_with('~'); }));
  EXPECT_TRUE(until([&] {
    app->draw();
    const platform::Bitmap shown = window.capture();
    const int middle = shown.width / 2;
    return shown.at(middle, 200 * kScale) == 0xffff00ff &&
           shown.at(middle - 200 * kScale, 450 * kScale) == 0xff005000;
  }));
}

TEST_F(Game, AGauntletTakesATypedSeed) {
  const Match& match = start({.game = campaign()});
  ASSERT_TRUE(reaches("Lobby"));
  choose("Mode", SDL_SCANCODE_LEFT);
  ASSERT_TRUE(until([&] { return match.room().settings.mode == sim::Mode::Gauntlet; }));
  for (const char* label : {"Seed", "Type one"}) choose(label);
  press(SDL_SCANCODE_X);
  answer("12 345");
  choose("Fly");
  ASSERT_TRUE(reaches("Flying"));
  EXPECT_EQ(scene(match).rules.seed, 12345);
}

TEST(Seed, IsAWholeNumberOf32Bits) {
  EXPECT_EQ(parse_seed("4,294,967,295"), UINT32_MAX);
  for (const char* bad : {"", "-1", "12a", "4294967296"}) EXPECT_FALSE(parse_seed(bad)) << bad;
}

TEST_F(Game, TheTitleLeadsToTodaysGauntletForAnyCrew) {
  const auto todays_seed = [] { return sim::daily_seed(sim::utc_today()); };
  const std::uint32_t seed_before = todays_seed();  // Midnight may pass.
  for (const char* label : {"Gauntlet and boss rush", "Crew", "Today's Gauntlet"}) choose(label);
  ASSERT_TRUE(until([&] { return top().name() == "Lobby" && !value_of("Wingman's ship").empty(); }));
  EXPECT_EQ(value_of("Mode"), "Gauntlet");
  EXPECT_THAT(value_of("Seed"), testing::AnyOf(std::to_string(seed_before), std::to_string(todays_seed())));
}

TEST_F(Game, TheTitleLeadsToTheBossRush) {
  for (const char* label : {"Gauntlet and boss rush", "Boss rush"}) choose(label);
  ASSERT_TRUE(reaches("Lobby"));
  EXPECT_EQ(value_of("Mode"), "Boss rush");
}

TEST_F(Game, ScoresOpenOnATableThatHasSome) {
  const auto opens_after = [&](const Score& score) {
    profile->records.change([score](Records& records) { records.add(score); });
    choose("Scores");
    std::string table = fmt::format("{}, {}, {}", value_of("Mode"), value_of("Difficulty"), value_of("Team"));
    press(SDL_SCANCODE_ESCAPE);
    return table;
  };
  EXPECT_EQ(opens_after({.difficulty = content::Difficulty::Easy, .points = 9, .mode = std::nullopt}),
            "Campaign of 0.1, Easy, One ship");
  EXPECT_EQ(opens_after({.players = 2, .points = 5, .mode = sim::Mode::Gauntlet}),
            "Gauntlet, Normal, Two ships");
  EXPECT_EQ(opens_after({.points = 1}), "Campaign, Normal, One ship");
}

TEST_F(Game, OnlyWhatWasReachedCanBePractised) {
  const content::SharedContent content = campaign().content;
  const auto open_rows = [&] {
    return std::ranges::count_if(scope_rows(*content, *profile->records, {}, {}), &Row::selectable);
  };
  EXPECT_EQ(open_rows(), 1);
  const auto boss_entry = std::ranges::find_if(content->stages[1].timeline, &content::Spawn::is_boss);
  const content::BossKind& boss = content->bosses[boss_entry->kind];
  profile->records.change([&](Records& records) {
    records.reached = {place_name(content->stages[1]), place_name(boss, boss.attacks[1])};
  });
  EXPECT_EQ(open_rows(), 3);

  const Match& match = start({.game = campaign()});
  ASSERT_TRUE(reaches("Lobby"));
  choose("Stage");
  choose("    " + boss.attacks[1].name);
  choose("Fly");
  ASSERT_TRUE(reaches("Flying"));
  EXPECT_EQ(scene(match).run.stage, 1);
  EXPECT_EQ(scene(match).rules.drill, (sim::Drill{boss_entry->kind, 1}));
}

TEST(Practice, AnEarnedStageIsNotListedUntilItIsReached) {
  const content::Content content{.stages = {{.name = "First"}, {.name = "Secret", .earned = true}},
                                 .source = {{.campaign_length = 2}}};
  EXPECT_EQ(scope_rows(content, {}, {}, {}).size() + 2,
            scope_rows(content, {.reached = {"Secret"}}, {}, {}).size());
}

TEST(Showcase, EachShipShootsFocusesAndBombsOverAndOver) {
  const content::SharedContent content = campaign().content;
  for (const content::ShipModel& ship : content->ships) {
    Showcase showcase(*content, ship, 1, 200);
    std::map<Showcase::Act, int> kills;
    int bombs = 0;
    for (Time now; now < Time{} + std::chrono::seconds(15); now += kTickDuration) {
      for (const sim::Event& event : showcase.advance(now)) {
        kills[showcase.act()] += event.kind == sim::EventKind::EnemyDestroyed ? 1 : 0;
        bombs += event.kind == sim::EventKind::Bomb ? 1 : 0;
      }
    }
    EXPECT_GT(kills[Showcase::Act::Shot] * kills[Showcase::Act::Focus], 0) << ship.name;
    EXPECT_EQ(bombs, 2) << ship.name;
  }
}

TEST(Demo, IsTheSameAtAnyFrameRate) {
  const auto demo_after_a_second = [](int rate) {
    Demo demo(campaign().content);
    for (int frame = 0; frame <= rate; ++frame)
      std::ignore = demo.advance(Time{} + Duration(std::chrono::seconds(1)) * frame / rate);
    return sim::checksum(demo.shown_scene().scene);
  };
  EXPECT_EQ(demo_after_a_second(144), demo_after_a_second(30));
}

}  // namespace
}  // namespace wingmate::app
