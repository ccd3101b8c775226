// A server whose machine cannot keep up gives time up. That is no fault of any link.
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

picture::LinkHealth health_of(const Machine& machine) { return machine.session().flight().health(); }

struct Trouble {
  int stops;
  double stop_seconds;
  double seconds_between;
};

TEST(SlowServer, IsNotTakenForASlowLinkAndPlayGoesOnOnceItIsWell) {
  for (const Trouble trouble :
       {Trouble{20, 0.45, 0.05}, {10, 0.45, 0.5}, {60, 0.3, 0.2}, {6, 1.5, 0.1}, {900, 0.01, 0.025}}) {
    SCOPED_TRACE(testing::Message() << trouble.stops << " stops of " << trouble.stop_seconds << " s");
    Pair pair({.rtt_ms = 30}, endless(0));
    const auto delay = [&] { return health_of(pair.first).input_delay; };
    Tick most_delay = 0;
    for (int stop = 0; stop < trouble.stops; ++stop) {
      pair.network.stop_server_for(trouble.stop_seconds);
      pair.network.run(trouble.stop_seconds + trouble.seconds_between);
      most_delay = std::max(most_delay, delay());
    }
    EXPECT_LE(most_delay, 12);

    pair.network.run(3);
    EXPECT_LE(delay(), 1);
    const client::Report before = pair.first.report();
    pair.network.run(2);
    const client::Report after = pair.first.report();
    EXPECT_TRUE(is_flying(pair.network, pair.first));
    EXPECT_EQ(after.stalls, before.stalls);
    EXPECT_EQ(after.covered_ticks, before.covered_ticks);
    EXPECT_EQ(after.unseen_hits + after.desyncs, 0);
  }
}

void stop_server(Pair& pair, int stops) {
  for (; stops > 0; --stops) {
    pair.network.stop_server_for(0.45);
    pair.network.run(0.65);
  }
}

TEST(SlowServer, AddsNothingToThePingThoughSnapshotsOvertakeEachOtherAndTheCountWraps) {
  Pair pair({.rtt_ms = 100, .jitter_ms = 80, .duplicate = 0.2}, endless(0));
  pair.first.tamper_down = [](protocol::ServerMessage& message) {
    if (auto* snapshot = std::get_if<protocol::Snapshot>(&message)) snapshot->stops += 253;
    return true;
  };
  pair.first.after_frame = [&] { EXPECT_LT(health_of(pair.first).ping_ms, 145); };
  stop_server(pair, 6);
  pair.network.run(4);
  EXPECT_TRUE(is_flying(pair.network, pair.first));
  EXPECT_EQ(health_of(pair.first).input_delay, 0);
}

TEST(SlowServer, LeavesNoMarginBehindOnceTheClockHasEasedBack) {
  Pair pair({.rtt_ms = 300}, endless(0));
  const Tick depth = health_of(pair.first).depth;
  stop_server(pair, 1);
  pair.network.run(5);
  EXPECT_LE(health_of(pair.first).depth, depth + 2);
  EXPECT_EQ(health_of(pair.first).input_delay, 0);
}

TEST(SlowServer, ThatWasRestartedCountsAfreshAndIsStillUnderstood) {
  Pair pair({.rtt_ms = 30}, endless(0));
  stop_server(pair, 3);
  std::vector<server::SavedRoom> rooms = pair.network.server().save_games();
  pair.network.server().close_for_restart();
  pair.network.replace_server(proving_ground(), endless(0));
  pair.network.server().resume(std::move(rooms));
  pair.network.run(3);
  stop_server(pair, 6);
  pair.network.run(4);
  EXPECT_EQ(pair.first.report().reconnects, 1);
  EXPECT_TRUE(is_flying(pair.network, pair.first));
  EXPECT_EQ(health_of(pair.first).input_delay, 0);
}

TEST(SlowServer, KeepsASpectatorWaitingWithNoGuessAndNoAlarm) {
  Pair pair({.rtt_ms = 30}, endless(0));
  Machine& watcher = arrive(pair.network, {.intent = protocol::Intent::Watch});
  watcher.after_frame = [&] {
    EXPECT_FALSE(health_of(watcher).interrupted);
    EXPECT_EQ(health_of(watcher).depth, 0);
  };
  stop_server(pair, 10);
  pair.network.run(2);
  EXPECT_NEAR(watcher.shown_scene().scene.tick, pair.scene().tick, 8);
}

}  // namespace
}  // namespace wingmate::support
