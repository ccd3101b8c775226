// Watching replays in the game, and taking them over.
#include <gmock/gmock.h>

#include "client/app/replays/folder.hpp"
#include "client/app/replays/hints.hpp"
#include "client/app/screens/replay_screen.hpp"
#include "client/replay/recorder.hpp"
#include "client/replay/rerun.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/sortie.hpp"
#include "tests/unit/app/game.hpp"

namespace wingmate::app {
namespace {

TEST_F(Game, AScoredRunIsKeptAsAReplayThatCanBeWatchedAndTakenOver) {
  const Match& match = fly(Company::Wingman);
  ASSERT_TRUE(until([&] { return scene(match).score.points > 0; }));
  press(SDL_SCANCODE_ESCAPE);
  ASSERT_TRUE(reaches("Paused"));
  app->context().screens.close_top();
  frame();
  const std::vector<std::filesystem::path> kept = ReplayFolder(*profile->replays).kept();
  ASSERT_EQ(kept.size(), 1);
  const replay::Verdict verdict = replay::verify(replay::Replay::read(kept[0]).value(), campaign().content);
  EXPECT_EQ(verdict.objection, "");
  EXPECT_EQ(verdict.progress.best_score, profile->records->scores.at(0).points);

  choose("Replays");
  choose("Campaign, normal");
  choose("Watch");
  ASSERT_EQ(top().name(), "Replay");
  press(SDL_SCANCODE_END);
  press(SDL_SCANCODE_T);
  choose("Take over ship 2");
  ASSERT_TRUE(reaches("Taken over"));
  press(SDL_SCANCODE_ESCAPE);
  choose("Back to the replay");
  EXPECT_EQ(top().name(), "Replay");
}

TEST_F(Game, ARunOnAServersLeaderboardIsWatchedFromTheLobbyUntilARunStarts) {
  server::Game game = campaign();
  replay::Recorder recorder(game.content, {.own_digest = game.content->digest}, {});
  recorder.step({.seats = {{{.presence = sim::Presence::Flying}}}, .start = sim::Rules{}});
  recorder.finish();
  const Bytes file = recorder.take_bytes();
  const protocol::BoardRow row{.feat = {1234, {{"Cy", "spread"}}},
                               .replay_bytes = static_cast<std::uint32_t>(file.size())};
  game.options.read_boards = [&](const protocol::BoardQuestion& question) {
    return std::async([&, question]() -> protocol::BoardAnswer {
      const auto* wanted = std::get_if<protocol::WantBoard>(&question);
      if (wanted == nullptr) return protocol::ReplayPiece{0, 0, row.replay_bytes, {file.begin(), file.end()}};
      return protocol::Board{wanted->choice, true, std::vector(wanted->choice.day ? 1 : 0, row)};
    });
  };
  const auto server = server::HostedServer::start({.bind = "127.0.0.1", .port = 0}, game).value();
  const Plan plan{
      .venue = Venue::Remote, .game = campaign(), .address = {"127.0.0.1", server.port(), "ROOM"}};
  Match& match = start(plan);
  ASSERT_TRUE(reaches("Lobby"));
  choose("Leaderboards");
  choose("Mode", SDL_SCANCODE_LEFT);
  ASSERT_TRUE(until([&] { return value_of("1. Cy").ends_with("1,234"); }));
  EXPECT_EQ(value_of("Day"), "Today");
  choose("1. Cy");
  ASSERT_TRUE(reaches("Replay"));
  match.session().choose({}, true);
  EXPECT_TRUE(reaches("Flying"));
}

TEST_F(Game, ADroppedFileOpensOnlyFromTheListAndItsNameIsAlwaysFreed) {
  const Bytes bytes = support::record(support::proving_ground(), 10).file;
  const std::filesystem::path file = folder.write("gift.wmreplay", std::string(bytes.begin(), bytes.end()));
  const auto drop = [&] {
    app->handle({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}}, Clock::now());
  };
  const int allocations = SDL_GetNumAllocations();
  drop();
  EXPECT_EQ(SDL_GetNumAllocations(), allocations);
  EXPECT_EQ(top().name(), "");
  choose("Replays");
  drop();
  EXPECT_EQ(top().name(), "Replay");
}

TEST_F(Game, TheViewersHintsNameTheButtonsOfThePadInUse) {
  for (const auto& [type, pause] :
       {std::pair{SDL_JOYSTICK_TYPE_GAMECONTROLLER, "A"}, {SDL_JOYSTICK_TYPE_ARCADE_STICK, "Button 1"}}) {
    VirtualPad pad(type);
    frame();
    pad.hold(2);
    frame();
    EXPECT_THAT(viewer_hints(app->context(), true), testing::Contains(testing::FieldsAre("Pause", pause)));
  }
}

class TakenOver : public Game {
 protected:
  void SetUp() override {
    const auto alone = [](Tick, sim::TickInput& input) { input.seats = {{{0, sim::Presence::Flying}}}; };
    open_replay(app->context(),
                replay::Replay::open(support::record(support::proving_ground(), 100, {}, alone).file));
    press(SDL_SCANCODE_T);
    ASSERT_TRUE(reaches("Taken over"));
  }
};

TEST_F(TakenOver, ItPausesWhenTheWindowLosesFocus) {
  for (int time = 0; time < 2; ++time) app->handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST), Clock::now());
  ASSERT_EQ(top().name(), "Paused");
  choose("Resume");
  EXPECT_EQ(top().name(), "Taken over");
}

TEST_F(TakenOver, TheShipHasTheCommandLinesNameUntilTheSettingChanges) {
  const auto picture = [&] {
    app->draw();
    return window.capture().pixels;
  };
  auto as_pilot = picture();
  const auto has_settled = [&] {
    as_pilot = picture();
    return picture() == as_pilot;
  };
  ASSERT_TRUE(until(has_settled)) << "sprites come in the background";
  app->context().given_name = {"Ana", profile->settings->name};
  EXPECT_FALSE(picture() == as_pilot);
  app->context().set(&Settings::name, "Bo");
  EXPECT_EQ(app->context().player_name(), "Bo");
}

}  // namespace
}  // namespace wingmate::app
