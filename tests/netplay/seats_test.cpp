#include <gmock/gmock.h>

#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

using ::testing::HasSubstr;

/// The game dies without a word, and is started again on the same computer.
Machine& restart(VirtualNetwork& network, Machine& crashed, client::SessionOptions options = {}) {
  crashed.frozen = crashed.link.out = true;
  options.old_ticket = [ticket = crashed.session().ticket()] { return ticket; };
  Machine& restarted = network.add(std::move(options));
  restarted.address = crashed.address;
  return restarted;
}

/// Ana hosts, and Bo has joined her lobby.
struct HostedLobby {
  HostedLobby() : ana(enter({.name = "Ana", .code = "HOME"})), bo(enter({.name = "Bo", .code = "HOME"})) {}

  Machine& enter(client::SessionOptions options) {
    Machine& machine = network.add(std::move(options));
    machine.pilot = holding(0);
    network.run(1);
    return machine;
  }

  void ready(Machine& machine) {
    machine.session().choose(sim::ShipKind::Spread, true);
    network.run(0.5);
  }

  [[nodiscard]] const sim::Scene& scene() const { return network.scene_of(ana); }

  VirtualNetwork network{proving_ground(), {.only_code = "HOME", .host_name = "Ana"}};
  Machine& ana;
  Machine& bo;
};

TEST(Crash, TheOldTicketGetsTheSameShipBackAtOnceWhetherOrNotTheServerHasNoticed) {
  for (const double seconds : {0, 30, 85}) {
    Pair pair{kHomeLink};
    pair.second.frozen = pair.second.link.out = true;
    pair.network.run(seconds);
    const Machine& back = restart(pair.network, pair.second, {.ship = sim::ShipKind::Lance});
    EXPECT_TRUE(pair.network.run_until([&] { return is_flying(pair.network, back); }, 2)) << seconds;
    EXPECT_EQ(back.session().code(), pair.first.session().code());
    EXPECT_EQ(back.seat(), 1);
    EXPECT_EQ(pair.scene().ships[1].kind, sim::ShipKind::Spread);
  }
}

TEST(Crash, ASeatThatIsGoneMeansJoiningAfresh) {
  Pair pair;
  pair.second.frozen = pair.second.link.out = true;
  pair.network.run(92);
  const Machine& back = restart(pair.network, pair.second);
  pair.network.run(2);
  EXPECT_TRUE(back.session().old_seat_gone());
  EXPECT_TRUE(is_flying(pair.network, back));
}

TEST(Crash, APlayersOwnKeptSeatDoesNotCountAgainstTheirAddress) {
  VirtualNetwork network{proving_ground(), {.max_rooms_per_address = 1}};
  Machine& player = network.add_player();
  network.run(2);
  const Machine& back = restart(network, player);
  network.run(2);
  EXPECT_TRUE(is_flying(network, back));
}

TEST(Waiting, BothSidesOfAnOutageCountDownToTheLossOfTheSeat) {
  Pair pair;
  pair.second.link.out = true;
  for (const int seconds_left : {87, 57, 27}) {
    pair.network.run(seconds_left == 87 ? 3 : 30);
    EXPECT_NEAR(pair.first.session().seat_kept_for(1).value(), seconds_left * kTicksPerSecond,
                2 * kTicksPerSecond);
    EXPECT_NEAR(pair.second.session().reconnecting_for().value(), seconds_left * kTicksPerSecond,
                2 * kTicksPerSecond);
  }
  pair.network.run(29);
  EXPECT_FALSE(pair.scene().ships[1].seated());
}

TEST(Waiting, AReadyPlayerFliesWhenTheLobbysTimeIsUp) {
  HostedLobby lobby;
  lobby.ready(lobby.bo);
  lobby.network.run(20);
  for (const Machine* machine : {&lobby.ana, &lobby.bo}) {
    const client::Session& session = machine->session();
    EXPECT_EQ(session.time_left(session.room()->starting_in_seconds), 40 * kTicksPerSecond);
  }
  EXPECT_NEAR(lobby.network.run_until([&] { return sim::in_motion(lobby.scene()); }, 60).value(), 39.5, 0.5);
}

TEST(Waiting, AGuestMayStartAtOnceAndTheOwnerSitsOutUnharmedUntilReady) {
  HostedLobby lobby;
  lobby.bo.session().start_now();
  lobby.ready(lobby.ana);
  EXPECT_EQ(lobby.scene().run.phase, sim::Phase::Lobby) << "only a player who is ready may";
  lobby.ana.session().choose(sim::ShipKind::Spread, false);
  lobby.ready(lobby.bo);
  lobby.bo.session().start_now();
  lobby.network.run(10);
  EXPECT_TRUE(sim::in_motion(lobby.scene()));
  EXPECT_TRUE(lobby.ana.session().sits_out());
  EXPECT_EQ(lobby.scene().ships[0].presence, sim::Presence::Away);
  lobby.ready(lobby.ana);
  lobby.network.run(1);
  EXPECT_TRUE(is_flying(lobby.network, lobby.ana));
}

TEST(Waiting, ASilentPartnerHoldsUpNoLobbyAndTwoSilentOnesStartNothing) {
  HostedLobby lobby;
  lobby.ana.link.out = lobby.bo.link.out = true;
  lobby.network.run(3);
  lobby.bo.link.out = false;
  lobby.network.run(3);
  EXPECT_EQ(lobby.scene().run.phase, sim::Phase::Lobby);
  lobby.ready(lobby.bo);
  EXPECT_TRUE(sim::in_motion(lobby.scene()));
  EXPECT_TRUE(lobby.scene().ships[0].seated());
}

TEST(Waiting, APauseOutlastsThePartnerWhoCalledItButNotAnAutopilot) {
  Pair pair;
  pair.first.pilot = holding(0);
  pair.second.pilot = tapping(button::kPause);
  pair.network.run(1);
  pair.second.session().leave();
  pair.network.run(20);
  EXPECT_EQ(pair.scene().run.paused_by, 0);
  pair.first.pilot = client::Autopilot(1);
  pair.network.run(4);
  EXPECT_TRUE(sim::in_motion(pair.scene()));
}

TEST(Names, AHostWhoQuitsIsNamedThoughTheRoomHasPassedOn) {
  HostedLobby lobby;
  lobby.ana.session().leave();
  lobby.network.run(0.5);
  lobby.network.server().close_all();
  lobby.network.run(0.5);
  EXPECT_EQ(lobby.bo.session().problem(), "Ana has stopped hosting, so the game is over.");
}

TEST(Names, ADedicatedServerThatStopsIsStillAServer) {
  Pair pair;
  pair.network.server().close_all();
  pair.network.run(0.5);
  EXPECT_THAT(pair.first.session().problem(), HasSubstr("The server is shutting down"));
}

TEST(Names, OutlastTheirPlayerAndChatStaysWithWhoeverSaidIt) {
  HostedLobby lobby;
  lobby.bo.session().say("Hello");
  lobby.network.run(0.5);
  lobby.ana.session().remove_partner();
  lobby.network.run(0.5);
  EXPECT_EQ(lobby.bo.session().problem(), "Ana removed you from the room.");
  EXPECT_EQ(lobby.ana.session().last_names()[1], "Bo");
  ASSERT_EQ(lobby.enter({.name = "Cy", .code = "HOME"}).seat(), 1);
  EXPECT_EQ(lobby.ana.session().chat().back().name, "Bo");
}

TEST(HostCode, RenewingItShutsOutTheOldOneButNobodyWhoHasASeat) {
  HostedLobby lobby;
  lobby.bo.session().renew_code();
  lobby.network.run(0.5);
  EXPECT_EQ(lobby.ana.session().code(), "HOME") << "only the owner may";
  Machine& back = restart(lobby.network, lobby.bo, {.code = "HOME"});
  lobby.ana.session().renew_code();
  back.link.rtt_ms = 100;
  lobby.network.run(2);
  const std::string code = lobby.ana.session().code();
  EXPECT_EQ(back.session().code(), code);
  EXPECT_EQ(back.seat(), 1);
  EXPECT_EQ(lobby.enter({.code = "HOME"}).session().closure(), Closure::NoSuchRoom);
  EXPECT_EQ(lobby.enter({.code = code}).session().closure(), Closure::RoomFull);
}

}  // namespace
}  // namespace wingmate::support
