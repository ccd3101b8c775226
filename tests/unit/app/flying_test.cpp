// A run under way: keys and pads, pausing, and the draft.
#include <gmock/gmock.h>

#include "client/view/gauntlet.hpp"
#include "shared/sim/gauntlet.hpp"
#include "tests/unit/app/game.hpp"

namespace wingmate::app {
namespace {

TEST_F(Game, SoloPausesWhenTheWindowLosesFocus) {
  const Match& match = fly();
  app->handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST), Clock::now());
  EXPECT_TRUE(until([&] { return scene(match).run.paused(); }));
  EXPECT_EQ(top().name(), "Paused");
}

TEST_F(Game, APadPluggedInMidGameFliesTheShipAndPullingItOutPauses) {
  const Match& match = fly();
  {
    VirtualPad pad;
    frame();
    pad.hold(SDL_CONTROLLER_BUTTON_DPAD_UP);
    EXPECT_TRUE(until([&] { return scene(match).ships[0].position.y < 550; }));
  }
  EXPECT_TRUE(until([&] { return scene(match).run.paused(); }));
}

TEST_F(Game, ABombRumblesThePadOfWhoeverDroppedItIfTheyWant) {
  std::array<VirtualPad, 2> pads;
  frame();
  const Match& match = fly();
  for (const bool wanted : {false, true}) {
    app->context().set(&Settings::rumble, wanted);
    const int bombs = scene(match).ships[0].bombs;
    bool down = false;
    pads[1].hold(SDL_CONTROLLER_BUTTON_A);
    ASSERT_TRUE(until([&] {
      pads[1].hold(SDL_CONTROLLER_BUTTON_B, down = !down);
      return scene(match).ships[0].bombs < bombs;
    }));
    EXPECT_EQ(pads[1].rumbles.empty(), !wanted);
  }
  EXPECT_THAT(pads[0].rumbles, testing::IsEmpty());
}

TEST_F(Game, ATapShorterThanAFrameReachesTheServer) {
  const Match& match = fly(Company::Wingman);
  press(SDL_SCANCODE_3);
  EXPECT_TRUE(until([&] { return scene(match).ships[0].signal == sim::Signal::Thanks; }));
}

TEST_F(Game, ARunEndedFromThePauseMenuIsScoredAndSaved) {
  const Match& match = fly(Company::Wingman);
  ASSERT_TRUE(until([&] { return scene(match).score.points > 0; }));
  EXPECT_FALSE(match.shown_scene()->own[1]);
  press(SDL_SCANCODE_ESCAPE);
  ASSERT_TRUE(until([&] { return scene(match).run.paused(); }));
  choose("End the run");
  ASSERT_TRUE(reaches("Lobby"));
  EXPECT_THAT(Profile().records->table(content::Difficulty::Normal, 2),
              testing::ElementsAre(testing::Field(&Score::names, "Ana & Wingman")));
  choose("Fly again");
  EXPECT_TRUE(reaches("Flying"));
}

TEST_F(Game, RetryInThePauseMenuStartsAfreshAndTheBombKeyGoesBack) {
  const Match& match = fly();
  const Tick began = scene(match).run.began;
  press(SDL_SCANCODE_ESCAPE);
  ASSERT_TRUE(until([&] { return scene(match).run.paused(); }));
  choose("Settings");
  press(SDL_SCANCODE_X);
  choose("Retry");
  ASSERT_TRUE(until([&] { return scene(match).run.began != began; }));
  EXPECT_EQ(top().name(), "Flying");
}

TEST_F(Game, InADraftAutoFirePicksNothingAndFireOrAClickPicksForItsOwnPlayer) {
  app->context().set(&Settings::auto_fire, true);
  const std::filesystem::path stage = folder.write("brief.toml", R"(name = "Brief"
background = "belt"
music = "belt"
path.past = [[0, 240, 20], [0.1, 240, 30]]
enemy.gnat = { sprite = "skiff", health = 1 }
wave = [{ time = 0, enemy = "gnat", path = "past" }]
)");
  const Result<server::Game> game = server::load_game({.stage = stage, .mode = sim::Mode::Gauntlet});
  ASSERT_TRUE(game) << game.error();
  const Match& match = start({.company = Company::Friend, .game = *game, .skips_lobby = true});
  ASSERT_TRUE(until([&] {
    return match.in_flight() && scene(match).run.phase == sim::Phase::Draft &&
           scene(match).run.phase_age > sim::kNoticeTicks + 10;
  }));
  const PerSeat<sim::Hand> hands = scene(match).gauntlet.hands;
  EXPECT_FALSE(hands[0].picked || hands[1].picked);
  app->draw();
  click(static_cast<int>(window.canvas_size().x) / 2 - 150, 250);
  ASSERT_TRUE(until([&] { return scene(match).ships[0].upgrades.has(hands[0].cards[0]); }));
  EXPECT_EQ(top().name(), "Draft");
  press(SDL_SCANCODE_RIGHT);
  press(SDL_SCANCODE_PERIOD);
  EXPECT_TRUE(until([&] { return scene(match).ships[1].upgrades.has(hands[1].cards[2]); }));
}

TEST_F(Game, EveryUpgradeHasAnIcon) {
  const platform::Sprites& sprites = window.begin_frame().sprites();
  for (const sim::UpgradeCard& card : sim::kUpgradeCards)
    EXPECT_TRUE(sprites.has(view::upgrade_sprite(card.name))) << card.name;
}

}  // namespace
}  // namespace wingmate::app
