#include <gmock/gmock.h>

#include "shared/protocol/codec.hpp"
#include "shared/protocol/compression.hpp"
#include "shared/sim/validate.hpp"
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

using ::testing::HasSubstr;

TEST(Rooms, QuickMatchFillsOpenRoomsAndNeverAPrivateOne) {
  VirtualNetwork network{proving_ground()};
  const Machine& hermit = arrive(network, {.intent = protocol::Intent::OpenRoom});
  const Machine& first = arrive(network, {});
  EXPECT_NE(first.session().code(), hermit.session().code());
  EXPECT_EQ(arrive(network, {}).session().code(), first.session().code());
  arrive(network, {});
  EXPECT_EQ(network.server().room_count(), 3);
  EXPECT_EQ(network.server().player_count(), 4);
}

TEST(Rooms, ACodeNamesOneRoomHoweverItIsTyped) {
  VirtualNetwork network{proving_ground()};
  arrive(network, {.code = "OUR-ROOM"});
  EXPECT_EQ(arrive(network, {.code = " our room"}).session().seat(), 1);
  EXPECT_EQ(arrive(network, {.code = "ourroom"}).session().closure(), Closure::RoomFull);
}

TEST(Rooms, AHostedGameNeedsItsCodeUntilTheHostOpensIt) {
  VirtualNetwork network{proving_ground(), {.only_code = "HOME"}};
  Machine& host = arrive(network, {.code = "home"});
  EXPECT_EQ(arrive(network, {}).session().closure(), Closure::CodeNeeded);
  EXPECT_EQ(arrive(network, {.intent = protocol::Intent::Watch}).session().closure(), Closure::CodeNeeded);
  EXPECT_EQ(arrive(network, {.code = "other"}).session().closure(), Closure::NoSuchRoom);
  host.session().configure({.open_to_all = true});
  network.run(0.2);
  EXPECT_EQ(arrive(network, {}).session().seat(), 1);
}

TEST(Rooms, GuessingCodesIsRateLimitedForEachAddress) {
  VirtualNetwork network{proving_ground()};
  arrive(network, {.code = "RIGHT"});
  for (int guess = 0; guess < 12; ++guess)
    arrive(network, {.intent = protocol::Intent::Watch, .code = std::to_string(guess)}, "guesser");
  EXPECT_EQ(arrive(network, {.code = "RIGHT"}, "guesser").session().closure(), Closure::TooManyAttempts);
  EXPECT_EQ(arrive(network, {.code = "RIGHT"}, "friend").session().seat(), 1);
}

TEST(Rooms, AWrongTicketTakesNoSeat) {
  Pair pair;
  Machine& thief = pair.network.add({.code = pair.first.session().code()});
  thief.tamper_up = [](protocol::ClientMessage& message) {
    std::get<protocol::Hello>(message).ticket = protocol::Ticket{};
    return true;
  };
  pair.network.run(1);
  EXPECT_EQ(thief.session().closure(), Closure::SeatGone);
  EXPECT_TRUE(is_flying(pair.network, pair.first));
}

TEST(Rooms, PastItsCapacityTheServerRefusesNewRoomsButStillFillsSeats) {
  VirtualNetwork network{proving_ground(), {.max_rooms = 2}};
  arrive(network, {.code = "A"});
  network.server().set_headroom({.overloaded = true});
  EXPECT_EQ(arrive(network, {.code = "B"}).session().closure(), Closure::ServerFull);
  EXPECT_EQ(arrive(network, {.code = "A"}).session().seat(), 1);
  network.server().set_headroom({});
  EXPECT_EQ(arrive(network, {.code = "B"}).session().seat(), 0);
  EXPECT_EQ(arrive(network, {.code = "C"}).session().closure(), Closure::ServerFull);
}

TEST(Rooms, ThoseInALobbyAreExpectedToGrowDearerAndThoseInAStormAreNot) {
  VirtualNetwork network{storm(), {.rules = {.fixed_rank = 0.2F, .endless = true}}};
  const auto growth = [&] {
    return server::growth_ahead(network.server().room_count(), network.server().work());
  };
  Machine& player = network.add({.contents = {storm()}});
  network.run(1);
  EXPECT_GT(growth(), 1.3);
  player.session().choose(sim::ShipKind::Spread, true);
  network.run(6);
  EXPECT_EQ(growth(), 1);
}

TEST(Rooms, ThoseThatOpenTogetherTakeTurnsToStep) {
  VirtualNetwork network{proving_ground()};
  const std::array players{&network.add_player({}, "A"), &network.add_player({}, "B")};
  network.run(2);
  std::array ticks{network.scene_of(*players[0]).tick, network.scene_of(*players[1]).tick};
  int steps = 0;
  network.run_until(
      [&] {
        int moved = 0;
        for (std::size_t i = 0; i < players.size(); ++i) {
          const Tick tick = network.scene_of(*players[i]).tick;
          moved += std::exchange(ticks[i], tick) != tick ? 1 : 0;
        }
        EXPECT_LE(moved, 1);
        steps += moved;
        return false;
      },
      1);
  EXPECT_NEAR(steps, kTicksPerSecond, 2);
}

TEST(Rooms, OneAddressCannotHoldManyEvenByDroppingItsConnections) {
  VirtualNetwork network{proving_ground(), {.max_rooms_per_address = 2}};
  for (int room = 0; room < 2; ++room)
    arrive(network, {.intent = protocol::Intent::OpenRoom}, "hoarder").link.out = true;
  network.run(15);
  for (const char* code : {"THIRD", "FOURTH"}) {
    EXPECT_EQ(arrive(network, {.code = code}, "hoarder").session().seat(), 0) << "its kept seat gives way";
    EXPECT_EQ(network.server().room_count(), 2);
  }
  EXPECT_EQ(arrive(network, {.code = "MORE"}, "hoarder").session().closure(), Closure::TooManyConnections);
  EXPECT_EQ(arrive(network, {.code = "MORE"}, "other").session().seat(), 0);
}

TEST(Rooms, OneAddressCannotFillTheFreeSeatsOfManyEither) {
  VirtualNetwork network{proving_ground(), {.max_rooms_per_address = 2}};
  for (const char* code : {"A", "B", "C"}) arrive(network, {.code = code});
  for (const char* code : {"A", "B"}) arrive(network, {.code = code}, "hoarder");
  EXPECT_EQ(arrive(network, {.code = "C"}, "hoarder").session().closure(), Closure::TooManyConnections);
}

TEST(Lobby, ARunStartsWhenBothAreReadyWithTheOwnersSettingsAndEndsInARematch) {
  VirtualNetwork network{proving_ground()};
  Machine& owner = arrive(network, {.name = "Zoé"});
  Machine& guest = arrive(network, {});
  owner.pilot = guest.pilot = holding(0);
  guest.session().configure({.difficulty = content::Difficulty::Easy, .open_to_all = true});
  owner.session().configure({.difficulty = content::Difficulty::Hard, .open_to_all = true});
  owner.session().choose(sim::ShipKind::Lance, true);
  network.run(1);
  EXPECT_EQ(network.scene_of(owner).run.phase, sim::Phase::Lobby);
  EXPECT_EQ(guest.session().room()->players[0]->name, "Zoé");
  guest.session().choose(sim::ShipKind::Spread, true);
  network.run(1);
  EXPECT_EQ(guest.shown_scene().confirmed.rules.difficulty, content::Difficulty::Hard);
  EXPECT_EQ(guest.shown_scene().confirmed.ships[0].kind, sim::ShipKind::Lance);

  for (Machine* quitter : {&guest, &owner}) {
    EXPECT_FALSE(guest.session().room()->in_lobby) << "only the owner may end the run";
    quitter->pilot = tapping(button::kPause);
    network.run(0.5);
    quitter->pilot = tapping(button::kRetire);
    network.run(0.5);
  }
  EXPECT_TRUE(guest.session().room()->in_lobby);
  EXPECT_FALSE(guest.session().room()->players[1]->ready);
}

TEST(Lobby, TheOwnerRemovesAPlayerWhoThenStaysOut) {
  Pair pair;
  pair.second.session().remove_partner();
  pair.first.session().remove_partner();
  pair.network.run(1);
  EXPECT_FALSE(pair.first.session().closure());
  EXPECT_EQ(pair.second.session().closure(), Closure::Removed);
  EXPECT_EQ(arrive(pair.network, {.code = pair.first.session().code()}, pair.second.address.host)
                .session()
                .closure(),
            Closure::Removed);
}

TEST(Lobby, ChatIsRateLimitedAndStaysText) {
  Pair pair;
  pair.first.tamper_up = [](protocol::ClientMessage& message) {
    if (auto* say = std::get_if<protocol::Say>(&message)) say->text = "hi\x1b[2J\nthere";
    return true;
  };
  for (int line = 0; line < 20; ++line) pair.first.session().say("hi");
  pair.network.run(1);
  ASSERT_EQ(pair.second.session().chat().size(), 5);
  EXPECT_EQ(pair.second.session().chat()[0].text, "hi[2Jthere");
  EXPECT_THAT(pair.first.session().chat().back().text, HasSubstr("too fast"));
}

TEST(Spectators, FollowTheGameAndCannotTouchOrSlowIt) {
  Pair pair{kHomeLink};
  Machine& watcher = pair.network.add({.intent = protocol::Intent::Watch}, kDreadfulLink);
  watcher.pilot = holding(button::kPause);
  pair.network.run(60);
  EXPECT_FALSE(watcher.session().seat());
  EXPECT_GT(watcher.report().ticks, 40 * kTicksPerSecond);
  EXPECT_EQ(watcher.report().desyncs + pair.first.report().stalls, 0);
  EXPECT_TRUE(sim::in_motion(pair.scene()));
  pair.first.session().configure({.open_to_all = true, .spectators = false});
  pair.network.run(10);
  EXPECT_EQ(watcher.session().closure(), Closure::NoSpectators);
}

TEST(Spectators, WhoComeBackToANewRoomOfTheSameCodeFollowThatOne) {
  VirtualNetwork network{proving_ground(), endless()};
  Machine& player = network.add_player({}, "OURS");
  network.run(60);
  Machine& watcher = arrive(network, {.intent = protocol::Intent::Watch, .code = "OURS"});
  watcher.link.out = true;
  network.run(12);
  player.session().leave();
  network.run(1);
  const Machine& next = network.add_player({}, "OURS");
  network.run(1);
  watcher.link.out = false;
  network.run(10);
  EXPECT_EQ(watcher.session().standing(), Standing::Joined);
  EXPECT_NEAR(watcher.shown_scene().confirmed.tick, network.scene_of(next).tick, 10);
}

TEST(Content, AClientGetsOnlyTheTextsThatItLacks) {
  const content::SharedContent served = proving_ground();
  content::Source other = served->source;
  other.texts[0] += "# An edit.\n";
  const auto bytes_fetched = [&](std::vector<content::SharedContent> at_hand) {
    VirtualNetwork network{served};
    Machine& machine = network.add({.contents = std::move(at_hand), .always_ready = true}, kHomeLink);
    std::size_t bytes = 0;
    machine.tamper_down = [&](protocol::ServerMessage& message) {
      if (auto* texts = std::get_if<protocol::Texts>(&message))
        bytes += protocol::decompress(texts->compressed, content::kMostSourceBytes)->size();
      return true;
    };
    network.run(10);
    EXPECT_TRUE(is_flying(network, machine));
    EXPECT_EQ(machine.session().content()->digest, served->digest);
    EXPECT_EQ(machine.report().desyncs, 0);
    return bytes;
  };
  EXPECT_EQ(bytes_fetched({served}), 0);
  EXPECT_NEAR(bytes_fetched({content::load_source(other).value()}), served->source.texts[0].size(), 4);
  EXPECT_GT(bytes_fetched({}), served->source.texts[0].size() + 500);
}

TEST(BadMessages, FromAServerEndTheSessionWithTheirCause) {
  VirtualNetwork network{proving_ground()};
  Machine& machine = network.add({});
  machine.tamper_down = [](protocol::ServerMessage& message) {
    if (auto* texts = std::get_if<protocol::Texts>(&message)) texts->compressed.pop_back();
    return true;
  };
  network.run(1);
  EXPECT_THAT(machine.session().problem(), HasSubstr("stages that cannot be used"));
}

TEST(BadMessages, FromAClientCostOnlyThatClientItsSeat) {
  Pair pair;
  pair.second.send(protocol::Channel::Control, Bytes{0xff, 0xff, 0xff});
  pair.network.run(1);
  EXPECT_EQ(pair.second.session().closure(), Closure::BadMessage);
  EXPECT_TRUE(is_flying(pair.network, pair.first));
}

TEST(Limits, FloodersIdlersAndSilentConnectionsAreClosed) {
  server::ServerOptions options = endless();
  options.idle_limit = std::chrono::seconds(20);
  Pair pair{{}, options};
  Machine& mute = pair.network.add({});
  mute.tamper_up = [](protocol::ClientMessage&) { return false; };
  pair.first.pilot = holding(button::kFire);
  for (int i = 0; i < 100; ++i) pair.second.session().choose(sim::ShipKind::Lance, true);
  pair.network.run(25);
  EXPECT_EQ(pair.first.session().closure(), Closure::Idle);
  EXPECT_EQ(pair.second.session().closure(), Closure::Flooding);
  EXPECT_TRUE(pair.network.server().idle());
}

TEST(Draining, TellsThePlayersLetsTheirGameRunAndTakesNobodyNew) {
  Pair pair{{}, {}};
  const Machine& waiting = arrive(pair.network, {.code = "LOBBY"});
  pair.network.server().drain(pair.network.now() + std::chrono::seconds(5));
  EXPECT_EQ(arrive(pair.network, {}).session().closure(), Closure::ServerStopping);
  EXPECT_EQ(waiting.session().closure(), Closure::ServerStopping);
  EXPECT_EQ(pair.first.session().room()->closing_in_seconds, 5);
  EXPECT_TRUE(is_flying(pair.network, pair.first));
  pair.network.run(4.5);
  EXPECT_EQ(pair.first.session().closure(), Closure::ServerStopping);
  EXPECT_TRUE(pair.network.server().idle());
}

TEST(Logs, SayWhoCameAndWentAndWhyWithoutTheCodeOrControlCharacters) {
  std::string log;
  VirtualNetwork network{proving_ground(), {.log = [&](const std::string& line) { log += line + "|"; }}};
  Machine& machine = network.add({.code = "SECRET"});
  machine.address.host = "here";
  machine.tamper_up = [](protocol::ClientMessage& message) {
    if (auto* hello = std::get_if<protocol::Hello>(&message)) hello->name = "a\n\"b\x1b";
    return true;
  };
  network.run(1);
  machine.session().leave();
  network.run(1);
  EXPECT_EQ(log, R"(room 1: player "a\"b" from here joined|room 1: player "a\"b" from here left (left)|)");
}

TEST(LightBots, SendWhatFullOnesDoAndCountTicks) {
  Pair pair;
  Machine& light = pair.network.add({.always_ready = true, .light = true});
  pair.network.run(1);
  light.up = pair.first.up = {};
  pair.network.run(10);
  EXPECT_NEAR(light.up.bytes, pair.first.up.bytes, pair.first.up.bytes * 0.05);
  EXPECT_NEAR(light.report().ticks, 11 * kTicksPerSecond, 10);
  EXPECT_GT(pair.network.scene_of(light).run.elapsed, 10 * kTicksPerSecond);
}

TEST(Messages, TheLargestSnapshotFitsOnePacket) {
  constexpr Tick kTick = sim::kLastTick / 2;
  constexpr std::uint32_t kMost = UINT32_MAX;
  const protocol::InputRuns busiest{
      std::vector<protocol::InputRun>(protocol::kMostSpanTicks, {1, UINT16_MAX})};
  const protocol::RunStart start{
      kTick, {.seed = kMost, .fixed_rank = 1, .first_stage = kMost, .drill = sim::Drill{kMost, kMost}}};

  Bytes packet;
  protocol::write_message(
      packet,
      protocol::Snapshot{.inputs = {kTick, {busiest, busiest}, {start, start}},
                         .age_of_first = kTick,
                         .glimpse = protocol::Glimpse{.hundreds = UINT64_MAX},
                         .receipt =
                             protocol::InputReceipt{
                                 kTick, protocol::InputArrival{kTick, kTick}, 1, 1, {kMost, kMost, kMost}},
                         .checksum = kMost});
  EXPECT_LE(packet.size(), protocol::kMostPacketBytes);
}

}  // namespace
}  // namespace wingmate::support
