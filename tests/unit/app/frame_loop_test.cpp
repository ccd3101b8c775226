// How the game keeps time.
#include "client/app/frame_loop.hpp"

#include <gmock/gmock.h>

#include "tests/support/key_latency.hpp"
#include "tests/unit/app/game.hpp"

namespace wingmate::app {
namespace {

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

TEST_F(Game, TheGameRunsNoFasterForMoreFrames) {
  const Time began = Clock::now();
  const Match& match = fly();
  ASSERT_TRUE(until([&] { return scene(match).run.elapsed >= kTicksPerSecond; }));
  EXPECT_GE(Clock::now() - began, std::chrono::milliseconds(950));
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

TEST_F(Game, WithoutGraphicsTheShipIsOutOfHarmAndNoKeyCounts) {
  Match& match = start({.venue = Venue::Remote, .address = friend_hosts(), .skips_lobby = true});
  friend_match->session().choose(sim::ShipKind::Spread, true);
  ASSERT_TRUE(until([&] { return match.in_flight() && scene(match).ships[1].present(); }));
  app->context().graphics_lost = true;
  app->handle(window_event(SDL_WINDOWEVENT_FOCUS_GAINED), Clock::now());
  press(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(top().name(), "Flying");
  EXPECT_TRUE(until([&] { return scene(match).ships[1].presence == sim::Presence::Away; }));
  app->context().graphics_lost = false;
  EXPECT_TRUE(until([&] { return scene(match).ships[1].present(); }));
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
