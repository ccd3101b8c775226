// A restart ends no game.
#include <gmock/gmock.h>

#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

using ::testing::HasSubstr;

/// Stops the server as SIGTERM does, and gives the file that it leaves.
Bytes stop_and_save(VirtualNetwork& network) {
  network.server().drain(network.now() + std::chrono::seconds(1), true);
  network.run_until([&] { return network.server().drained(); }, 2);
  Bytes file = server::write_saved_rooms(network.server().save_games());
  network.server().close_for_restart();
  return file;
}

void start_again(VirtualNetwork& network, const Bytes& file, const content::SharedContent& content) {
  network.replace_server(content);
  network.server().resume(server::read_saved_rooms(file, content).value());
}

TEST(Restart, ARoomKeepsItsModeAndItsSeed) {
  Pair pair{{}, {}};
  const protocol::RoomSettings chosen{.mode = sim::Mode::Gauntlet, .seed = 7, .daily = true};
  pair.first.session().configure(chosen);
  pair.network.run(0.5);
  start_again(pair.network, stop_and_save(pair.network), proving_ground());
  pair.network.run(5);
  EXPECT_TRUE(is_flying(pair.network, pair.first));
  EXPECT_EQ(pair.first.session().room()->settings, chosen);
}

TEST(Restart, PlayersWaitAndFlyOnInTheirSeatsWithTheStagesThatTheyHad) {
  Pair pair{{.rtt_ms = 60}, {}};
  const Seat seat = pair.second.seat();
  const Bytes file = stop_and_save(pair.network);
  const sim::Scene saved = server::read_saved_rooms(file, proving_ground()).value().at(0).scene;
  ASSERT_GT(saved.run.elapsed, 0);

  pair.first.link.out = pair.second.link.out = true;
  pair.network.run(5);
  EXPECT_TRUE(pair.first.session().awaits_restart());
  start_again(pair.network, file, storm());
  pair.network.run(2);
  EXPECT_EQ(pair.scene().run.elapsed, saved.run.elapsed);
  EXPECT_EQ(pair.scene().barrage, saved.barrage);

  pair.first.link.out = pair.second.link.out = false;
  pair.network.run(3);
  EXPECT_TRUE(is_flying(pair.network, pair.first) && is_flying(pair.network, pair.second));
  EXPECT_EQ(pair.second.seat(), seat);
  EXPECT_EQ(pair.scene().run.began, saved.run.began);
  EXPECT_GT(pair.scene().run.elapsed, saved.run.elapsed);
  EXPECT_GE(pair.scene().score.points, saved.score.points);
  EXPECT_EQ(pair.first.report().desyncs + pair.first.report().unseen_hits, 0);
  EXPECT_FALSE(pair.first.session().room()->resumes);
}

TEST(Restart, AnEndlessGameIsSavedWithoutHoldingUpTheDrainAndALobbyIsClosed) {
  Pair pair;
  const Machine& waiting = arrive(pair.network, {.code = "LOBBY"});
  pair.network.server().drain(pair.network.now() + std::chrono::hours(1), true);
  pair.network.run(0.5);
  EXPECT_TRUE(pair.network.server().drained());
  EXPECT_EQ(pair.network.server().save_games().size(), 1);
  EXPECT_TRUE(pair.first.session().room()->resumes);
  EXPECT_EQ(waiting.session().closure(), Closure::ServerStopping);
}

TEST(Restart, PlayersAreToldIfTheirGameDoesNotComeBack) {
  Pair pair;
  std::ignore = stop_and_save(pair.network);
  pair.network.replace_server(proving_ground());
  pair.second.tamper_up = [](protocol::ClientMessage& message) {
    if (auto* hello = std::get_if<protocol::Hello>(&message)) ++hello->rules_version;
    return true;
  };
  pair.network.run(3);
  EXPECT_THAT(pair.first.session().problem(), HasSubstr("came back without your game"));
  EXPECT_THAT(pair.second.session().problem(), HasSubstr("came back as another version"));
}

TEST(SavedRooms, AFileOfOtherRulesOrWithAnyDamageIsRefusedWithItsCause) {
  Pair pair;
  const Bytes file = stop_and_save(pair.network);
  const content::SharedContent content = proving_ground();
  const auto cause = [&](const Bytes& bytes) {
    const auto rooms = server::read_saved_rooms(bytes, content);
    return rooms ? "" : rooms.error();
  };
  const auto with_change_at = [&](std::size_t place) {
    Bytes changed = file;
    ++changed[place];
    return changed;
  };
  const std::size_t format_at = std::ranges::find(file, '\n') - file.begin() + 1;
  EXPECT_THAT(cause(with_change_at(format_at)), HasSubstr("it has format"));
  EXPECT_THAT(cause(with_change_at(format_at + 1)), HasSubstr("played by rules of version"));
  for (std::size_t place = 0; place < file.size(); place += 37) {
    EXPECT_NE(cause(with_change_at(place)), "") << place;
    EXPECT_NE(cause({file.begin(), file.begin() + place}), "") << place;
  }
}

TEST(SavedRooms, ARoomThatCouldNotBeRunIsRefused) {
  Pair pair;
  const std::vector<server::SavedRoom> sound = pair.network.server().save_games();
  using Rooms = std::vector<server::SavedRoom>;
  const std::vector<void (*)(Rooms&)> damages{[](Rooms& rooms) { rooms[0].owner = 2; },
                                              [](Rooms& rooms) { rooms[0].seats = {}; },
                                              [](Rooms& rooms) { rooms[0].rules.first_stage = 99; },
                                              [](Rooms& rooms) { rooms[0].scene.run.stage = 99; },
                                              [](Rooms& rooms) { rooms[0].seats[0]->name = "\x1b[2J"; },
                                              [](Rooms& rooms) { rooms.push_back(rooms[0]); }};
  for (const auto damage : damages) {
    Rooms rooms = sound;
    damage(rooms);
    EXPECT_FALSE(server::read_saved_rooms(server::write_saved_rooms(rooms), proving_ground()));
  }
}

}  // namespace
}  // namespace wingmate::support
