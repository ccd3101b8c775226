// The server as its users meet it: on a thread of the game, and as a process with flags and signals.
#include <arpa/inet.h>
#include <fcntl.h>
#include <gmock/gmock.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <sstream>

#include "server/runtime/hosted_server.hpp"
#include "server/runtime/network_server.hpp"
#include "shared/core/files.hpp"
#include "shared/protocol/codec.hpp"
#include "shared/transport/client_endpoint.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/status_command.hpp"

namespace wingmate::server {
namespace {

using namespace std::chrono_literals;
using protocol::Closure;
using ::testing::HasSubstr;

constexpr std::string_view kLongPattern =
    R"(<bulletml><action label="top"><repeat><times>9999</times><action>
       <fire><direction type="absolute">0</direction><bullet/></fire><wait>60</wait>
       </action></repeat></action></bulletml>)";

bool eventually(const std::function<bool()>& holds) {
  for (const Time deadline = Clock::now() + 30s; Clock::now() < deadline; std::this_thread::sleep_for(2ms)) {
    if (holds()) return true;
  }
  return false;
}

/// Takes a seat in a room of its own, and does no more.
class Visitor final : public protocol::ClientListener {
 public:
  explicit Visitor(std::uint16_t port, std::string password = "")
      : link_({.address = {"127.0.0.1", port}, .password = std::move(password)}) {
    link_.open();
  }

  bool until(const std::function<bool()>& done) {
    eventually([&] {
      link_.poll(Clock::now(), *this);
      link_.flush();
      return done() || closure_;
    });
    return done();
  }
  bool gets_a_seat() {
    return until([this] { return room.has_value(); });
  }
  bool starts_a_game() {
    if (gets_a_seat()) say(protocol::Choose{.ready = true});
    return until([this] { return room && !room->in_lobby; });
  }
  std::optional<Closure> is_told() {
    until([] { return false; });
    return closure_;
  }

  std::optional<protocol::RoomView> room;

 private:
  void say(const protocol::ClientMessage& message) {
    Bytes bytes;
    protocol::write_message(bytes, message);
    link_.send(protocol::channel_of(message), bytes);
  }
  void on_open() override { say(protocol::Hello{.intent = protocol::Intent::OpenRoom, .name = "Ann"}); }
  void on_close(Closure why) override { closure_ = why; }
  void on_message(ByteView bytes) override {
    const auto message = protocol::read_server_message(bytes).value();
    if (const auto* view = std::get_if<protocol::RoomView>(&message)) room = *view;
  }

  transport::ClientEndpoint link_;
  std::optional<Closure> closure_;
};

class ServerProcess {
 public:
  explicit ServerProcess(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {WINGMATE_SERVER, "--bind", "127.0.0.1", "--port", "0", "--barrage",
                                         folder_.write("long.xml", kLongPattern)});
    std::vector<char*> argv(arguments.size() + 1);
    std::transform(arguments.begin(), arguments.end(), argv.begin(),
                   [](std::string& word) { return word.data(); });
    setenv("XDG_DATA_HOME", (folder_ / "data").c_str(), 1);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, folder_.write("log", "").c_str(), O_WRONLY, 0);
    running_ = posix_spawn(&pid_, argv[0], &files, nullptr, argv.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&files);
  }
  ~ServerProcess() {
    signal(SIGKILL);
    exit_status();
  }

  void signal(int number) const {
    if (running_) kill(pid_, number);
  }
  /// Waits for the end; -1 if a signal brought it, or it does not come.
  int exit_status() {
    int status = -1;
    if (running_) running_ = !eventually([&] { return waitpid(pid_, &status, WNOHANG) == pid_; });
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  [[nodiscard]] std::string log() const { return read_file(folder_ / "log", 1 << 20).value(); }
  [[nodiscard]] std::uint16_t port(const std::string& logged_after = "listening on 127.0.0.1:") const {
    EXPECT_TRUE(eventually([&] { return log().find("listening on") != std::string::npos; })) << log();
    return std::stoi(log().substr(log().find(logged_after) + logged_after.size()));
  }

 private:
  ScratchFolder folder_;
  pid_t pid_ = 0;
  bool running_ = false;
};

std::string scrape(std::uint16_t port) {
  const int connection = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  const std::string_view request = "GET /metrics HTTP/1.0\r\n\r\n";
  std::string reply(1 << 16, '\0');
  const bool asked = connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
                     send(connection, request.data(), request.size(), 0) > 0;
  reply.resize(asked ? std::max<ssize_t>(recv(connection, reply.data(), reply.size(), MSG_WAITALL), 0) : 0);
  close(connection);
  return reply;
}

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
  const auto server =
      NetworkServer::start({.bind = "127.0.0.1", .port = 0}, pattern_game(), kAnyWorkIsTooMuch).value();
  const std::jthread thread{[&](const std::stop_token& stop) {
    while (!stop.stop_requested()) server->turn(1ms);
  }};
  Visitor first{server->port()};
  ASSERT_TRUE(first.gets_a_seat());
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

TEST(ServerProgram, InterruptingStopsAnyGameAndTerminatingAnEndlessOne) {
  for (const auto& [signal, endless] :
       {std::pair{SIGINT, "--endless=false"}, std::pair{SIGTERM, "--endless"}}) {
    ServerProcess server{{"--drain-seconds", "600", endless}};
    Visitor visitor{server.port()};
    ASSERT_TRUE(visitor.starts_a_game());
    server.signal(signal);
    EXPECT_EQ(visitor.is_told(), Closure::ServerStopping);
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
    EXPECT_EQ(player.is_told(), Closure::ServerStopping);
    EXPECT_EQ(server.exit_status(), 0);
  }
}

}  // namespace
}  // namespace wingmate::server
