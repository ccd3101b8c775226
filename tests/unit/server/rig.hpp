// The server's program as a child process, and a client that visits it.
#pragma once

#include <arpa/inet.h>
#include <fcntl.h>
#include <gmock/gmock.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <sstream>
#include <thread>

#include "shared/core/files.hpp"
#include "shared/protocol/codec.hpp"
#include "shared/transport/client_endpoint.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/admin_command.hpp"

namespace wingmate::server {

using namespace std::chrono_literals;
using protocol::Closure;
using ::testing::HasSubstr;

inline constexpr std::string_view kLongPattern =
    R"(<bulletml><action label="top"><repeat><times>9999</times><action>
       <fire><direction type="absolute">0</direction><bullet/></fire><wait>60</wait>
       </action></repeat></action></bulletml>)";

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
  explicit ServerProcess(std::vector<std::string> arguments, std::uint16_t port = 0) {
    arguments.insert(arguments.begin(),
                     {WINGMATE_SERVER, "--bind", "127.0.0.1", "--port", std::to_string(port), "--barrage",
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

/// The report, or "failed: " and the cause.
inline std::string give_order(const std::filesystem::path& socket, const AdminRequest& request) {
  std::ostringstream report;
  const Result<> done = tool::admin(socket, request, report);
  return done ? report.str() : "failed: " + done.error();
}

inline std::string scrape(std::uint16_t port, std::string_view path = "/metrics") {
  const int connection = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  const std::string request = fmt::format("GET {} HTTP/1.0\r\n\r\n", path);
  std::string reply(1 << 18, '\0');
  const bool asked = connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
                     send(connection, request.data(), request.size(), 0) > 0;
  reply.resize(asked ? std::max<ssize_t>(recv(connection, reply.data(), reply.size(), MSG_WAITALL), 0) : 0);
  close(connection);
  return reply;
}

}  // namespace wingmate::server
