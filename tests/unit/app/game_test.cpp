// The whole game in an offscreen window, with real servers on loopback.
#include <gmock/gmock.h>

#include "client/app/app.hpp"
#include "client/app/frame_loop.hpp"
#include "client/app/play/showcase.hpp"
#include "client/app/replays/folder.hpp"
#include "client/app/screens/connecting.hpp"
#include "client/app/screens/practice.hpp"
#include "client/app/screens/room.hpp"
#include "client/app/screens/run_choice.hpp"
#include "client/platform/owned.hpp"
#include "client/replay/recorder.hpp"
#include "client/replay/rerun.hpp"
#include "client/view/gauntlet.hpp"
#include "shared/core/text.hpp"
#include "shared/sim/gauntlet.hpp"
#include "tests/support/key_latency.hpp"
#include "tests/support/sample_art.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/app/events.hpp"

namespace wingmate::app {
namespace {

constexpr Duration kPatience = std::chrono::seconds(60);

server::Game campaign() { return server::load_game({}).value(); }

sim::Buttons hands_off(const client::ShownScene* /*shown*/, Seat /*seat*/) { return 0; }

/// Repeats `step` until `done`. False if that never happens.
bool repeat_until(const std::function<void()>& step, const std::function<bool()>& done) {
  for (const Time deadline = Clock::now() + kPatience; !done(); SDL_Delay(2)) {
    if (Clock::now() > deadline) return false;
    step();
  }
  return true;
}

class Game : public testing::Test {
 protected:
  Game() {
    setenv("XDG_CONFIG_HOME", (folder / "config").c_str(), 1);
    setenv("XDG_DATA_HOME", (folder / "data").c_str(), 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    app.emplace(window, profile.emplace(), campaign(), false);
  }

  void frame() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) app->handle(event, Clock::now());
    app->update(Clock::now());
    if (friend_match) friend_match->update(Clock::now(), {hands_off, hands_off});
  }

  bool until(const std::function<bool()>& done) {
    return repeat_until([this] { frame(); }, done);
  }
  bool reaches(const std::string& name) {
    return until([&] { return top().name() == name; });
  }

  Screen& top() { return app->context().screens.top(); }

  void press(SDL_Scancode key) {
    for (const bool down : {true, false}) app->handle(key_event(key, down), Clock::now());
    frame();
  }

  void choose(const std::string& label, SDL_Scancode key = SDL_SCANCODE_RETURN) {
    auto& screen = dynamic_cast<PageScreen&>(top());
    for (int tries = 0; tries < 50 && screen.focus() != label; ++tries) press(SDL_SCANCODE_DOWN);
    ASSERT_EQ(screen.focus(), label);
    app->draw();
    press(key);
  }

  /// Empty if there is no such row.
  std::string value_of(const std::string& label) {
    const std::vector<Row> rows = dynamic_cast<PageScreen&>(top()).page().rows;
    const auto row = std::ranges::find(rows, label, &Row::label);
    return row == rows.end() ? "" : row->value;
  }

  void answer(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    SDL_Event paste = key_event(SDL_SCANCODE_V, true);
    paste.key.keysym.mod = KMOD_LCTRL;
    app->handle(paste, Clock::now());
    app->draw();
    press(SDL_SCANCODE_RETURN);
  }

  /// At a place on the canvas.
  void click(int x, int y, Uint8 button = SDL_BUTTON_LEFT) {
    app->draw();
    SDL_Event event{.type = SDL_MOUSEBUTTONDOWN};
    event.button.button = button;
    event.button.x = x * kScale;
    event.button.y = y * kScale;
    app->handle(event, Clock::now());
    frame();
  }

  Match& start(Plan plan) {
    std::unique_ptr<Match> match = Match::start(std::move(plan)).value();
    Match& started = *match;
    open_room(app->context(), std::move(match), StartedFrom::Menu);
    return started;
  }

  Match& fly(Company company = Company::Nobody) {
    Match& match = start({.company = company, .game = campaign(), .name = "Ana", .skips_lobby = true});
    EXPECT_TRUE(until([&] { return match.in_flight() && scene(match).ships[0].present(); }));
    return match;
  }

  /// Someone else hosts, on loopback.
  transport::Address friend_hosts(const std::string& password = "") {
    friend_match = Match::start({.venue = Venue::Hosted,
                                 .game = campaign(),
                                 .network = {.bind = "127.0.0.1", .port = 0},
                                 .password = password,
                                 .name = "Bo"})
                       .value();
    EXPECT_TRUE(until([&] { return friend_match->owns_room(); }));
    return friend_match->invitations().at(0);
  }

  /// Their plan names no router or STUN server to ask.
  reach::Invite friend_invites() {
    reach::Inviter& inviter = *friend_match->inviter();
    inviter.open(friend_match->plan().helpers, Clock::now());
    const auto invite = [&] { return inviter.invite(friend_match->session().code()); };
    EXPECT_TRUE(until([&] { return invite().has_value(); }));
    return invite().value();
  }

  static const sim::Scene& scene(const Match& match) {
    const client::ShownScene shown = match.shown_scene().value();
    return shown.confirmed;
  }

  static constexpr int kScale = 2;  ///< As on a high-DPI display.

  ScratchFolder folder;
  platform::Window window =
      platform::Window::open({.scale = kScale, .display = platform::Display::Offscreen}).value();
  std::optional<Profile> profile;
  std::optional<App> app;
  std::unique_ptr<Match> friend_match;
};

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

TEST_F(Game, APackInTheDataFolderPlaysFromTheMenuWithItsOwnArtAndMusic) {
  folder.write("data/wingmate/packs/Fairies.zip", support::test_file("pack.zip"));
  folder.write("data/wingmate/packs/torn.zip", "PK");
  choose("Packs");
  choose("torn.zip");
  EXPECT_THAT(dynamic_cast<PageScreen&>(top()).page().text, testing::HasSubstr("cut short"));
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

TEST_F(Game, AnArcadeStickAloneRebindsItselfInTheMenuAndFlies) {
  VirtualPad stick(SDL_JOYSTICK_TYPE_ARCADE_STICK);
  frame();
  const auto tap = [&](int button) {
    for (const bool down : {true, false}) {
      stick.hold(button, down);
      frame();
    }
  };
  for (const char* label : {"Settings", "Controls", "Arcade stick or other joystick", "Up"}) {
    for (int tries = 0; tries < 100 && dynamic_cast<PageScreen&>(top()).focus() != label; ++tries) {
      stick.tilt_hat(tries % 2 == 0 ? SDL_HAT_DOWN : SDL_HAT_CENTERED);
      frame();
    }
    stick.tilt_hat(SDL_HAT_CENTERED);
    tap(0);
  }
  ASSERT_EQ(top().name(), "Rebind Up");
  tap(12);
  EXPECT_EQ(Profile().settings->bindings.label(Layout::Joystick, Action::Up), "Button 13");
  tap(1);
  EXPECT_EQ(top().name(), "Controls");
  const Match& match = fly();
  stick.hold(12);
  EXPECT_TRUE(until([&] { return scene(match).ships[0].position.y < 550; }));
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

TEST_F(Game, AKeyShowsWithinARefreshAndATick) {
  for (const int rate : {60, 144, 240}) {
    app.emplace(window, *profile, campaign(), false);
    support::ModelMonitor monitor({.hertz = static_cast<double>(rate), .stated_rate = rate});
    EXPECT_LE(support::key_latencies(*app, monitor, 10, rate).back(), monitor.period() + kTickDuration)
        << rate;
  }
}

TEST_F(Game, ADriverThatQueuesFramesShowsInTheLatency) {
  support::ModelMonitor monitor({.hertz = 59, .queue = 3});
  EXPECT_GT(support::key_latencies(*app, monitor, 20, 1).back(), monitor.period() + kTickDuration);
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
  for (const char* bad : {"", "-1", "12a", "4294967296"}) EXPECT_FALSE(parse_seed(bad)) << bad;
}

TEST_F(Game, TheTitleLeadsToTodaysGauntletForAnyCrew) {
  const auto todays_seed = [] {
    return sim::daily_seed(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
  };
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

TEST(Practice, AnEarnedStageIsNotListedUntilItIsReached) {
  const content::Content content{.stages = {{.name = "First"}, {.name = "Secret", .earned = true}},
                                 .source = {{.campaign_length = 2}}};
  EXPECT_EQ(scope_rows(content, {}, {}, {}).size() + 2,
            scope_rows(content, {.reached = {"Secret"}}, {}, {}).size());
}

TEST_F(Game, TheGameRunsNoFasterForMoreFrames) {
  const Time began = Clock::now();
  const Match& match = fly();
  ASSERT_TRUE(until([&] { return scene(match).run.elapsed >= kTicksPerSecond; }));
  EXPECT_GE(Clock::now() - began, std::chrono::milliseconds(950));

  const auto demo_after_a_second = [](int rate) {
    Demo demo(campaign().content);
    for (int frame = 0; frame <= rate; ++frame)
      std::ignore = demo.advance(Time{} + Duration(std::chrono::seconds(1)) * frame / rate);
    return sim::checksum(demo.shown_scene().scene);
  };
  EXPECT_EQ(demo_after_a_second(144), demo_after_a_second(30));
}

TEST_F(Game, CallingTheFrameFunctionIsAllThatAGameNeeds) {
  const Match& match = start({.game = campaign(), .skips_lobby = true});
  FrameLoop loop(*app, window, Clock::now());
  EXPECT_TRUE(repeat_until([&] { std::ignore = loop.run_frame(); }, [&] { return match.in_flight(); }));
  EXPECT_GT(loop.report().frames, 0);
}

TEST(PrivateGame, RunsOnTheCallersClockWithNoSocketOrThread) {
  const auto held = [] {
    const auto count = [](const char* folder) {
      return std::distance(std::filesystem::directory_iterator(folder), {});
    };
    return std::pair(count("/proc/self/fd"), count("/proc/self/task"));
  };
  const auto before = held();
  const auto match =
      Match::start({.company = Company::Wingman, .game = campaign(), .autopilot = true}).value();
  Time now;
  for (Tick tick = 0; tick < 30 * kTicksPerSecond; ++tick) match->update(now += kTickDuration, {});
  EXPECT_EQ(held(), before);
  EXPECT_GT(match->shown_scene().value().confirmed.run.elapsed, 29 * kTicksPerSecond);
  EXPECT_EQ(match->session().report().late_inputs + match->session().report().desyncs, 0);

  match->update(now += std::chrono::hours(1), {});
  for (Tick tick = 0; tick < 5 * kTicksPerSecond; ++tick) match->update(now += kTickDuration, {});
  const client::ShownScene after_sleep = match->shown_scene().value();
  EXPECT_LT(after_sleep.confirmed.run.elapsed, 36 * kTicksPerSecond);
  EXPECT_EQ(after_sleep.confirmed.ships[0].presence, sim::Presence::Flying);
}

/// As a covered window is on some desktops.
struct StalledMonitor final : platform::Monitor {
  std::function<void()> meanwhile;

  [[nodiscard]] int refresh_rate() const override { return 60; }
  [[nodiscard]] bool vsync() const override { return true; }
  void finish() override {}
  void present() override { meanwhile(); }
};

TEST_F(Game, AStuckFrameLoopKeepsItsSeatAndItsShipIsOutOfHarm) {
  Match& match = start({.venue = Venue::Remote, .address = friend_hosts(), .skips_lobby = true});
  friend_match->session().choose(sim::ShipKind::Spread, true);
  ASSERT_TRUE(until([&] { return match.in_flight() && scene(match).ships[1].present(); }));
  const Tick stuck_at = scene(match).tick;
  StalledMonitor monitor;
  FrameLoop stuck(*app, monitor, Clock::now());
  monitor.meanwhile = [&] {
    EXPECT_TRUE(repeat_until(
        [&] {
          std::ignore = stuck.keep_alive();
          friend_match->update(Clock::now(), {hands_off, hands_off});
        },
        [&] { return scene(match).tick > stuck_at + 3 * kTicksPerSecond; }));
  };
  std::ignore = stuck.run_frame();
  EXPECT_EQ(scene(match).ships[1].presence, sim::Presence::Away);
  EXPECT_TRUE(until([&] { return scene(match).ships[1].present(); }));
  EXPECT_EQ(match.session().report().reconnects, 0);
}

TEST_F(Game, JoiningAsksForThePasswordAndTheCodeAndRemembersTheServer) {
  const transport::Address address = friend_hosts("open sesame");
  start({.venue = Venue::Remote, .address = {address.host, address.port}});
  ASSERT_TRUE(reaches("Password"));
  answer("open sesame");
  ASSERT_TRUE(reaches("Room code"));
  answer("wrong");
  ASSERT_TRUE(reaches("Cannot join"));
  choose("Enter the code");
  answer(" " + lowercase(address.code) + "\n");
  ASSERT_TRUE(reaches("Lobby"));
  EXPECT_THAT(Profile().recent_servers(), testing::ElementsAre(address));

  choose("Chat");
  answer("こんにちは");
  ASSERT_TRUE(until([&] { return friend_match->session().lines_heard() > 0; }));
  EXPECT_EQ(friend_match->session().chat().back().text, "こんにちは");
  choose("Copy address");
  const platform::Owned<char, SDL_free> copied(SDL_GetClipboardText());
  EXPECT_EQ(copied.get(), to_string(address));

  friend_match->session().remove_partner();
  ASSERT_TRUE(reaches("Disconnected"));
  EXPECT_THAT(dynamic_cast<PageScreen&>(top()).page().text, testing::HasSubstr("removed you"));
}

TEST_F(Game, TheLobbyHasALinkOnlyIfItsServerHasAPage) {
  const transport::Address pageless = friend_hosts();
  EXPECT_EQ(friend_match->link_for(pageless), "");

  friend_match =
      Match::start({.venue = Venue::Hosted,
                    .game = campaign(),
                    .network = {.bind = "127.0.0.1", .port = 0},
                    .offer_page = [](transport::ListenOptions&) { return protocol::WebPage{8080}; }})
          .value();
  const transport::Address address = friend_match->invitations().at(0);
  start({.venue = Venue::Remote, .address = address});
  ASSERT_TRUE(reaches("Lobby"));
  choose("Copy link");
  const platform::Owned<char, SDL_free> copied(SDL_GetClipboardText());
  EXPECT_EQ(copied.get(), "http://127.0.0.1:8080/#" + address.code);
}

TEST_F(Game, ATicketIsShownOnlyToTheServerThatGaveIt) {
  const transport::Address address = friend_hosts();
  const std::filesystem::path seats = profile->seats.value();
  const transport::Key key = friend_match->endpoint()->server_key().value();
  for (const transport::Key& giver : {key, transport::Key{}}) {
    ASSERT_TRUE(SeatSlot::claim(seats, address, "Ana")->keep({{address}, "Ana", giver, {1, 2}}, {}));
    Match& match = start({.venue = Venue::Remote, .address = address, .name = "Ana", .seats_folder = seats});
    ASSERT_TRUE(reaches("Lobby"));
    EXPECT_EQ(match.session().old_seat_gone(), giver == key) << "only a ticket that was shown is refused";
    choose("Leave");
    EXPECT_THAT(abandoned_seats(seats), testing::IsEmpty());
    ASSERT_TRUE(until([&] { return !friend_match->partner(); }));
  }
}

TEST_F(Game, APlayerWhoIsNotReadySitsOutUntilTheyJoinIn) {
  const Match& match = start({.venue = Venue::Remote, .address = friend_hosts()});
  ASSERT_TRUE(reaches("Lobby"));
  friend_match->session().choose(sim::ShipKind::Spread, true);
  ASSERT_TRUE(until([&] { return match.room().starting_in_seconds.has_value(); }));
  friend_match->session().start_now();
  ASSERT_TRUE(until([&] { return top().name() == "Sitting out" && !scene(match).ships[1].present(); }));
  EXPECT_TRUE(
      repeat_until([this] { press(SDL_SCANCODE_RETURN); }, [&] { return scene(match).ships[1].present(); }));
}

TEST_F(Game, AHostsCodeLastsUntilItIsRenewed) {
  Plan plan = usual_plan(app->context(), Venue::Hosted, Company::Nobody).value();
  plan.network = {.bind = "127.0.0.1", .port = 0};
  Match& match = start(plan);
  ASSERT_TRUE(reaches("Lobby"));
  EXPECT_EQ(Profile().host_code(), match.session().code());
  choose("Room");
  choose("Renew the code");
  ASSERT_TRUE(until([&] { return match.session().code() != plan.address.code; }));
  EXPECT_EQ(Profile().host_code(), match.invitations().at(0).code);
  EXPECT_NE(Profile().host_code(), plan.address.code);
}

TEST_F(Game, AnInviteBringsTheCodeAndOutlastsThePasswordPrompt) {
  friend_hosts("open sesame");
  start(with_invite({.venue = Venue::Remote}, friend_invites()).value());
  ASSERT_TRUE(reaches("Password"));
  answer("open sesame");
  ASSERT_TRUE(reaches("Lobby"));
  choose("Copy the invite");
  EXPECT_TRUE(profile->recent_servers().empty());
}

TEST_F(Game, RejoinGoesByTheInviteThatTheSeatWasKeptWith) {
  friend_hosts();
  const KeptSeat seat{{{"127.0.0.1", 1, "STALE"}}, "Ana", {}, {1, 2}, friend_invites()};
  ASSERT_TRUE(SeatSlot::claim(profile->seats.value(), seat.addresses[0], "Ana")->keep(seat, {}));
  ASSERT_TRUE(
      until([&] { return dynamic_cast<PageScreen&>(top()).page().rows[0].label == "Rejoin as Ana"; }));
  choose("Rejoin as Ana");
  EXPECT_TRUE(reaches("Lobby"));
}

TEST_F(Game, AnInviteFromBeforeTheCodeWasRenewedIsSaidToBeOutOfDate) {
  friend_hosts();
  const reach::Invite invite = friend_invites();
  friend_match->session().renew_code();
  ASSERT_TRUE(until([&] { return friend_match->session().code() != invite.code; }));
  Match& match = start(with_invite({.venue = Venue::Remote}, invite).value());
  ASSERT_TRUE(reaches("Cannot join"));
  EXPECT_THAT(problem_of(match), testing::HasSubstr("out of date"));
}

TEST_F(Game, AHostCanPasteAReplyWithoutEndingTheRun) {
  Match& match =
      start({.venue = Venue::Hosted, .game = campaign(), .network = {.bind = "127.0.0.1", .port = 0}});
  ASSERT_TRUE(reaches("Lobby"));
  choose("Invite a friend over the internet");
  const auto invite = [&] { return match.inviter()->invite(match.session().code()); };
  ASSERT_TRUE(until([&] { return invite().has_value(); }));
  choose("Back");
  choose("Fly");
  ASSERT_TRUE(until([&] { return match.in_flight() && scene(match).ships[0].present(); }));
  press(SDL_SCANCODE_ESCAPE);
  choose("Invite and replies");
  choose("Paste a reply");
  answer(to_word(reach::Reply{{}, reach::game_of(invite()->key)}));
  EXPECT_NE(match.inviter()->progress(), reach::Progress::NoReply);
  choose("Back");
  EXPECT_EQ(top().name(), "Paused");
}

TEST_F(Game, AHostWithoutTheInvitesKeyIsNotJoined) {
  friend_hosts();
  reach::Invite invite = friend_invites();
  ++invite.key.back();
  Match& match = start(with_invite({.venue = Venue::Remote}, invite).value());
  ASSERT_TRUE(reaches("Cannot join"));
  EXPECT_EQ(match.session().closure(), protocol::Closure::Impostor);
  EXPECT_FALSE(friend_match->partner());
}

TEST_F(Game, AnotherVersionEndsACommandWithItsCause) {
  const server::HostedServer newer =
      server::HostedServer::start({.bind = "127.0.0.1", .port = 0, .version = protocol::kVersion + 1},
                                  campaign())
          .value();
  open_room(app->context(),
            Match::start({.venue = Venue::Remote, .address = {"127.0.0.1", newer.port()}}).value(),
            StartedFrom::CommandLine);
  const std::optional<Result<>>& verdict = app->context().verdict;
  ASSERT_TRUE(until([&] { return verdict && !*verdict; }));
  EXPECT_THAT(verdict.value().error(), testing::HasSubstr("another protocol version"));
}

TEST_F(Game, EscCancelsAConnection) {
  const transport::Address address = friend_hosts();
  friend_match.reset();
  start({.venue = Venue::Remote, .address = address});
  ASSERT_EQ(top().name(), "Connecting");
  app->draw();
  press(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(top().name(), "");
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

TEST_F(Game, AReboundKeyIsSavedAndFliesTheShip) {
  for (const char* label : {"Settings", "Controls", "Keyboard", "Up"}) choose(label);
  press(SDL_SCANCODE_F3);
  EXPECT_EQ(top().name(), "Rebind Up");
  press(SDL_SCANCODE_I);
  EXPECT_EQ(Profile().settings->bindings.control(Layout::Keyboard, Action::Up), SDL_SCANCODE_I);
  const Match& match = fly();
  app->handle(key_event(SDL_SCANCODE_I, true), Clock::now());
  EXPECT_TRUE(until([&] { return scene(match).ships[0].position.y < 550; }));
}

TEST_F(Game, TheMouseAloneChangesASettingAndTypesAName) {
  app->draw();
  int y = 200;
  while (y < 640 && dynamic_cast<PageScreen&>(top()).focus() != "Settings") {
    y += 10;
    SDL_Event hover{};
    hover.motion = {.type = SDL_MOUSEMOTION, .x = 100 * kScale, .y = y * kScale, .xrel = 1};
    app->handle(hover, Clock::now());
  }
  click(100, y);
  ASSERT_EQ(top().name(), "Settings");
  click(250, 148);
  EXPECT_EQ(profile->settings->music_volume, Settings{}.music_volume - 10);
  click(100, 84);
  ASSERT_EQ(top().name(), "Your name");
  click(50, 206);
  click(50, 350);
  EXPECT_EQ(profile->settings->name, "Pilot1");
  click(600, 300, SDL_BUTTON_RIGHT);
  EXPECT_EQ(top().name(), "");
}

TEST_F(Game, CtrlVPastesOnALayoutThatHasNoV) {
  for (const char* label : {"Settings", "Name"}) choose(label);
  SDL_SetClipboardText("ка");
  SDL_Event paste = key_event(SDL_SCANCODE_V, true);
  paste.key.keysym = {SDL_SCANCODE_V, U'м', KMOD_LCTRL};
  app->handle(paste, Clock::now());
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(profile->settings->name, "Pilotка");
}

TEST_F(Game, TextThatIsBeingComposedShowsAndItsKeysAreTheInputMethods) {
  for (const char* label : {"Settings", "Name"}) choose(label);
  const Time now = Clock::now();
  const auto box = [&] {
    app->update(now);
    app->draw();
    return platform::cropped(window.capture(), {0, 100 * kScale, 400 * kScale, 140 * kScale}).pixels;
  };
  const auto plain = box();
  app->handle({.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup("さくらさくらさくらさくら")}},
              now);
  EXPECT_FALSE(box() == plain);
  for (const SDL_Scancode key : {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN})
    press(key);
  app->handle({.edit = {.type = SDL_TEXTEDITING}}, now);
  EXPECT_TRUE(box() == plain);
  app->handle({.edit = {.type = SDL_TEXTEDITING, .text = {"さくら"}}}, now);
  app->handle({.text = {.type = SDL_TEXTINPUT, .text = {"桜"}}}, now);
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(profile->settings->name, "Pilot桜");
}

TEST_F(Game, ThePictureTurnsFromTheMenu) {
  for (const char* label : {"Settings", "Picture", "Turn the picture"}) choose(label);
  app->draw();
  EXPECT_GT(window.canvas_size().y, window.canvas_size().x);
  EXPECT_EQ(Profile().settings->turn, platform::Turn::Left);
}

TEST_F(Game, F11FillsTheScreenEvenIfTheWindowOpenedSmallAgainstTheSetting) {
  app->context().set(&Settings::fullscreen, true);
  app.emplace(window, *profile, campaign(), false);
  press(SDL_SCANCODE_F11);
  EXPECT_TRUE(window.fullscreen());
  press(SDL_SCANCODE_F11);
  EXPECT_FALSE(window.fullscreen());
  EXPECT_FALSE(profile->settings->fullscreen);
}

TEST_F(Game, AMenuAsksForFewFramesAndAHiddenWindowForNone) {
  EXPECT_LE(app->frame_rate(144), 60);
  app->handle(window_event(SDL_WINDOWEVENT_MINIMIZED), Clock::now());
  EXPECT_EQ(app->frame_rate(144), 0);
  app->handle(window_event(SDL_WINDOWEVENT_RESTORED), Clock::now());
  fly();
  EXPECT_EQ(app->frame_rate(144), 144);
}

}  // namespace
}  // namespace wingmate::app
