// The server as its users meet it: on a thread of the game, and as a process with flags and signals.
#include "server/runtime/hosted_server.hpp"
#include "server/runtime/network_server.hpp"
#include "tests/unit/server/rig.hpp"
#include "tools/status_command.hpp"

namespace wingmate::server {
namespace {

Game pattern_game() { return load_game({.stage = ScratchFolder().write("long.xml", kLongPattern)}).value(); }

TEST(HostedServer, TellsItsClientsWhenItIsDestroyed) {
  std::optional server{HostedServer::start({.bind = "127.0.0.1", .port = 0}, pattern_game()).value()};
  Visitor visitor{server->port()};
  ASSERT_TRUE(visitor.starts_a_game());
  server.reset();
  EXPECT_EQ(visitor.is_told(), Closure::ServerStopping);
}

TEST(NetworkServer, PastItsCapacityItRefusesNewRooms) {
  constexpr double kAnyWorkIsTooMuch = 1e-9;
  const transport::ListenOptions loopback{.bind = "127.0.0.1", .port = 0};
  const auto server = NetworkServer::start(loopback, pattern_game()).value();
  const auto serve = [&](const std::stop_token& stop) {
    while (!stop.stop_requested()) server->turn(1ms);
  };
  Visitor first{server->port()};
  {
    const std::jthread thread{serve};
    ASSERT_TRUE(first.gets_a_seat());
  }
  // Any sooner, and the first visitor's handshake could be the work that is too much.
  server->set_terms(loopback, kAnyWorkIsTooMuch);
  server->turn(1ms);
  const std::jthread thread{serve};
  EXPECT_EQ(Visitor(server->port()).is_told(), Closure::ServerFull);
}

TEST(ServerProgram, FlagsOverrideTheConfigAndStatusShowsTheRooms) {
  const ScratchFolder folder;
  ServerProcess server{
      {"--config", folder.write("a.toml", "name = 'Filed'\nmax_rooms = 1"), "--name", "Flagged"}};
  Visitor first{server.port()};
  ASSERT_TRUE(first.gets_a_seat());
  EXPECT_EQ(Visitor(server.port()).is_told(), Closure::ServerFull);

  std::ostringstream report;
  ASSERT_TRUE(tool::status(fmt::format("127.0.0.1:{}", server.port()), report));
  EXPECT_THAT(report.str(),
              HasSubstr(R"({"name":"Flagged","version":")" WINGMATE_VERSION R"(","rooms":1,"players":1)"));
}

TEST(ServerProgram, APlayersOwnDeadConnectionAndKeptSeatDoNotLockThemOut) {
  const ServerProcess server{{"--max-per-address", "1", "--limit-loopback"}};
  Visitor crashed{server.port()};
  ASSERT_TRUE(crashed.starts_a_game());
  EXPECT_TRUE(Visitor(server.port()).gets_a_seat());
}

TEST(ServerProgram, WrongUsageIs2AndAFailureIs1WithItsCause) {
  const ServerProcess first{{"--metrics-port", "0"}};
  const std::string taken = std::to_string(first.port("http://127.0.0.1:"));
  const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases{
      {{"--rank", "nan"}, 2, "--rank"},
      {{"--max-rooms", "0"}, 2, "--max-rooms: 0 is not from 1"},
      {{"--difficulty", "hrad"}, 2, "hard"},
      {{"--config", "/no/such.toml"}, 1, "/no/such.toml:1: the file cannot be read"},
      {{"--password-file", "/no/such"}, 1, "password file /no/such cannot be read"},
      {{"--metrics-port", taken}, 1, "cannot serve metrics"}};
  for (const auto& [arguments, status, cause] : cases) {
    ServerProcess server{arguments};
    EXPECT_EQ(server.exit_status(), status) << cause;
    EXPECT_THAT(server.log(), HasSubstr(cause));
  }
}

TEST(ServerProgram, RefusalsShowInTheMetricsAndTheLogButThePasswordDoesNot) {
  const ScratchFolder folder;
  ServerProcess server{{"--password-file", folder.write("password", "hunter2\n"), "--metrics-port", "0"}};
  EXPECT_EQ(Visitor(server.port(), "hunter3").is_told(), Closure::WrongPassword);
  Visitor visitor{server.port(), "hunter2"};
  ASSERT_TRUE(visitor.starts_a_game());

  const std::string metrics = scrape(server.port("http://127.0.0.1:"));
  EXPECT_THAT(metrics, HasSubstr("\nwingmate_rooms 1\n"));
  EXPECT_THAT(metrics, HasSubstr("\nwingmate_refusals_total{reason=\"wrong_password\"} 1\n"));
  EXPECT_THAT(metrics, ::testing::ContainsRegex("wingmate_tick_seconds_count [1-9]"));
  server.signal(SIGINT);
  EXPECT_EQ(server.exit_status(), 0);
  EXPECT_THAT(server.log(), AllOf(HasSubstr("refused 127.0.0.1 (wrong_password)"), Not(HasSubstr("hunter"))));
}

TEST(ServerProgram, TheLogGivesTheMetricsAsAUrlHoweverTheirAddressWasWritten) {
  const ServerProcess server{{"--metrics-bind", "::ffff:127.0.0.1", "--metrics-port", "0"}};
  EXPECT_THAT(scrape(server.port("metrics at http://127.0.0.1:")), HasSubstr(" 200 OK"));
}

TEST(ServerProgram, InterruptingStopsAnyGameAndTerminatingSavesAnEndlessOneAtOnce) {
  for (const auto& [signal, endless] :
       {std::pair{SIGINT, "--endless=false"}, std::pair{SIGTERM, "--endless"}}) {
    ServerProcess server{{"--drain-seconds", "600", endless}};
    Visitor visitor{server.port()};
    ASSERT_TRUE(visitor.starts_a_game());
    server.signal(signal);
    EXPECT_EQ(visitor.is_told(), signal == SIGINT ? Closure::ServerStopping : Closure::Restarting);
    EXPECT_EQ(server.exit_status(), 0);
  }
}

TEST(ServerProgram, ADrainWarnsPlayersAndRefusesNewcomersUntilTimeIsUpOrASecondSignal) {
  for (const bool second_signal : {true, false}) {
    ServerProcess server{{"--drain-seconds", second_signal ? "600" : "1"}};
    Visitor player{server.port()};
    ASSERT_TRUE(player.starts_a_game());
    server.signal(SIGTERM);
    if (second_signal) {
      ASSERT_TRUE(player.until([&] { return player.room->closing_in_seconds.has_value(); }));
      EXPECT_EQ(Visitor(server.port()).is_told(), Closure::ServerStopping);
      server.signal(SIGTERM);
    }
    EXPECT_EQ(player.is_told(), second_signal ? Closure::ServerStopping : Closure::Restarting);
    EXPECT_EQ(server.exit_status(), 0);
  }
}

}  // namespace
}  // namespace wingmate::server
