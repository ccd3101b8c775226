// The crowd of bots behind the capacity benchmark, and the census that checks where it plays.
#include "tools/crowd.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "server/runtime/hosted_server.hpp"
#include "tools/census.hpp"

namespace wingmate::tool {
namespace {

struct CrowdedServer {
  explicit CrowdedServer(std::size_t most_rooms) {
    server::Game game = server::load_game({}).value();
    game.options.max_rooms = most_rooms;
    game.options.rules.endless = true;
    hosted.emplace(server::HostedServer::start({.bind = "127.0.0.1", .port = 0}, std::move(game)).value());
    link.address = {"127.0.0.1", hosted->port()};
    crowd.emplace(link, 4);
  }

  void add(client::SessionOptions options) {
    options.contents = {campaign};
    options.light = true;
    crowd->add(std::move(options), [](const client::ShownScene*, Seat) { return sim::Buttons{}; });
  }

  bool until(const std::function<bool()>& done) {
    for (const Time deadline = Clock::now() + std::chrono::seconds(30); Clock::now() < deadline;) {
      crowd->play(Clock::now());
      if (done()) return true;
      std::this_thread::sleep_for(kTickDuration);
    }
    return false;
  }

  bool until_all(const std::function<bool(const client::Session*)>& holds) {
    return until([&] { return std::ranges::all_of(crowd->sessions(), holds); });
  }

  std::string census_of(const std::string& code) {
    Census census{link, campaign, {code}};
    until([&] {
      census.advance(Clock::now());
      return census.finished();
    });
    return census.to_json();
  }

  content::SharedContent campaign = content::load_files(content::campaign_files()).value();
  std::optional<server::HostedServer> hosted;
  transport::ClientOptions link;
  std::optional<Crowd> crowd;
};

TEST(Census, ItSeesTheStageThatAnOwnerPickedAndARoomThatNeverStarted) {
  CrowdedServer server{2};
  const auto at_a_boss = [](protocol::RoomSettings settings) {
    settings.first_stage = 1;
    settings.drill = sim::Drill{};
    return settings;
  };
  for (int seat = 0; seat < 2; ++seat) {
    server.add({.code = "BOSS", .always_ready = true, .set_up_room = at_a_boss});
    server.add({.code = "LOBBY"});
  }
  ASSERT_TRUE(server.until_all([](const client::Session* session) {
    return session->report().inputs > 10 && session->room() &&
           session->room()->in_lobby == (session->code() == "LOBBY");
  }));
  EXPECT_THAT(server.census_of("BOSS"), ::testing::HasSubstr(R"([{"stage": 2, "boss": true, )"));
  EXPECT_THAT(server.census_of("LOBBY"),
              ::testing::HasSubstr(R"([{"stage": 1, "boss": false, "flying": 0, "seconds": 0}])"));
  EXPECT_THAT(server.census_of("NOWHERE"), ::testing::HasSubstr(R"("rooms": [])"));
}

TEST(Crowd, OnlyABotThatFoundTheServerFullMakesWayForAnotherTry) {
  CrowdedServer server{1};
  for (int count = 0; count < 3; ++count) server.add({});
  ASSERT_TRUE(
      server.until_all([](const client::Session* session) { return session->seat() || session->closure(); }));
  server.crowd->drop_one_refused();
  server.crowd->drop_one_refused();
  EXPECT_EQ(server.crowd->size(), 2);
  EXPECT_TRUE(std::ranges::none_of(server.crowd->sessions(), [](const client::Session* session) {
    return session->closure().has_value();
  }));
}

}  // namespace
}  // namespace wingmate::tool
