// How often a room and its players speak.
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

constexpr LinkModel kNearLink{.rtt_ms = 30};

struct Rates {
  double inputs = 0;
  double snapshots = 0;
  double most_unsettled = 0;
};

/// One machine's packets in a second, once any change has taken hold.
Rates rates_of(Machine& machine, VirtualNetwork& network) {
  constexpr double kSeconds = 4;
  network.run(2);
  Rates rates;
  machine.tamper_up = [&](const protocol::ClientMessage& message) {
    if (std::holds_alternative<protocol::Inputs>(message)) rates.inputs += 1 / kSeconds;
    return true;
  };
  machine.tamper_down = [&](const protocol::ServerMessage& message) {
    if (const auto* snapshot = std::get_if<protocol::Snapshot>(&message)) {
      rates.snapshots += 1 / kSeconds;
      rates.most_unsettled = std::max<double>(rates.most_unsettled, snapshot->unsettled);
    }
    return true;
  };
  network.run(kSeconds);
  machine.tamper_up = nullptr;
  machine.tamper_down = nullptr;
  return rates;
}

Rates rates_of(Pair& pair) { return rates_of(pair.first, pair.network); }

TEST(Beat, OnAGoodLinkOnePacketABeatKeepsNoTickWaiting) {
  Pair pair(kNearLink);
  const Rates rates = rates_of(pair);
  EXPECT_NEAR(rates.inputs, 30, 1);
  EXPECT_NEAR(rates.snapshots, 30, 1);
  EXPECT_EQ(rates.most_unsettled, 0);
}

TEST(Beat, ACrowdedServerSlowsItForAsLongAsItIsCrowded) {
  Pair pair(kNearLink);
  pair.network.server().set_headroom({.crowded = true});
  const Rates crowded = rates_of(pair);
  EXPECT_NEAR(crowded.inputs, 15, 1);
  EXPECT_NEAR(crowded.snapshots, 15, 1);
  EXPECT_EQ(crowded.most_unsettled, 0);

  pair.network.server().set_headroom({});
  EXPECT_NEAR(rates_of(pair).snapshots, 30, 1);
  const client::Report report = pair.first.report();
  EXPECT_EQ(report.late_inputs + report.stalls + report.covered_ticks + report.desyncs, 0);
}

TEST(Beat, ARoomWithAFarPlayerKeepsItsBeatAndWantsEachInputAtOnce) {
  Pair pair(kNearLink);
  pair.network.server().set_headroom({.crowded = true});
  pair.second.link = {.rtt_ms = 300};
  pair.network.run(10);
  const Rates rates = rates_of(pair);
  EXPECT_NEAR(rates.inputs, 60, 2);
  EXPECT_NEAR(rates.snapshots, 30, 1);
}

TEST(Beat, AViewThatLeavesBetweenBeatsIsUpToDate) {
  VirtualNetwork network{proving_ground()};
  Machine& first = arrive(network, {.code = "HOME"});
  arrive(network, {.code = "HOME"});
  int views = 0;
  first.tamper_down = [&](const protocol::ServerMessage& message) {
    if (const auto* view = std::get_if<protocol::RoomView>(&message)) {
      EXPECT_EQ(view->starting_in_seconds.has_value(), view->players[first.seat()].value().ready);
      ++views;
    }
    return true;
  };
  // An odd number of ticks apart, so that the changes fall both on the beat and off it.
  for (const bool ready : {true, false, true, false}) {
    first.session().choose(sim::ShipKind::Spread, ready);
    network.run(15.0 / kTicksPerSecond);
  }
  EXPECT_EQ(views, 4);
}

TEST(Beat, APlayerWhoseUplinkSwellsSendsEachInputAtOnceAndIsNeverCovered) {
  Pair pair({.rtt_ms = 40, .upload_ms = {420, 3}}, endless(0));
  pair.network.run(8);
  const std::uint64_t covered = pair.first.report().covered_ticks;
  EXPECT_NEAR(rates_of(pair).inputs, 60, 2);
  pair.network.run(10);
  EXPECT_EQ(pair.first.report().covered_ticks, covered);
}

TEST(Beat, ASpectatorSendsTenPacketsASecondAndStillKnowsItsPing) {
  Pair pair(kNearLink);
  Machine& watcher = pair.network.add({.intent = protocol::Intent::Watch}, {.rtt_ms = 100});
  const Rates rates = rates_of(watcher, pair.network);
  EXPECT_NEAR(rates.inputs, 10, 1.5);
  EXPECT_NEAR(rates.snapshots, 30, 1);
  EXPECT_NEAR(watcher.session().flight().health().ping_ms, 100, 20);
}

}  // namespace
}  // namespace wingmate::support
