// A web port in front of a real endpoint on loopback, and a bare TCP client that can misbehave.
#pragma once

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include "server/web/web_port.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/transport/rig.hpp"

namespace wingmate::web {

using namespace std::chrono_literals;
using namespace std::string_literals;

/// Only a test that fails waits this long.
inline constexpr Duration kEventually = 20s;

inline std::string get(std::string_view path, std::string_view headers = "") {
  return fmt::format("GET {} HTTP/1.1\r\nHost: here\r\n{}\r\n", path, headers);
}

/// A client's frame, with a mask of zeros. The first byte 0x82 is a whole binary message.
inline std::string frame(std::string_view payload, char first = '\x82') {
  const std::size_t size = payload.size();
  const std::string length = size < 126
                                 ? std::string{static_cast<char>(0x80 | size)}
                                 : std::string{'\xFE', static_cast<char>(size >> 8), static_cast<char>(size)};
  return first + length + std::string(4, '\0') + std::string(payload);
}

class Caller {
 public:
  /// `from` is the last number of its own address, 127.0.0.N.
  explicit Caller(std::uint16_t port, std::uint8_t from = 1) {
    const int small_buffer = 4096;
    setsockopt(socket_, SOL_SOCKET, SO_RCVBUF, &small_buffer, sizeof small_buffer);
    const sockaddr_in own{AF_INET, 0, {htonl(INADDR_LOOPBACK - 1 + from)}};
    const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(bind(socket_, reinterpret_cast<const sockaddr*>(&own), sizeof own), 0);
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server), 0);
  }
  Caller(const Caller&) = delete;
  ~Caller() { close(socket_); }

  void say(std::string_view text) const { send(socket_, text.data(), text.size(), MSG_NOSIGNAL); }

  /// Gives all up to and with `mark`, or to the end of the connection.
  std::string hear_until(std::string_view mark) const {
    std::string heard;
    for (char byte = 0;
         !heard.ends_with(mark) && has(POLLIN, kEventually) && recv(socket_, &byte, 1, 0) == 1;)
      heard += byte;
    return heard;
  }

  /// Gives the head of the reply.
  std::string ask(std::string_view request) const {
    say(request);
    return hear_until("\r\n\r\n");
  }

  std::string upgrade(const std::string& headers = "") const {
    return ask(get("/ws", headers +
                              "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                              "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"));
  }

  [[nodiscard]] bool is_cut_off(Duration within = kEventually) const { return has(POLLRDHUP, within); }

 private:
  [[nodiscard]] bool has(short event, Duration within) const {
    pollfd watched{socket_, event};
    return ::poll(&watched, 1, static_cast<int>(within / 1ms)) == 1;
  }

  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

struct WebRig {
  /// Its patience outlasts any test, unless one sets it.
  static Options patient() { return {.limits = {.patience = 1h}}; }

  explicit WebRig(Options options = patient(), transport::ListenOptions listening = {})
      : network(std::move(listening)) {
    options.folder = folder.write("index.html", "the page").parent_path();
    folder.write("large.data", std::string(4 << 20, 'x'));
    network.bind = "127.0.0.1";
    network.port = 0;
    port = open_port(0, options, network).value().port;
  }

  /// Takes it in the endpoint's place.
  [[nodiscard]] Datagram next_datagram() const {
    std::vector<Datagram> arrived;
    eventually([&] {
      network.tunnels->receive(arrived);
      return !arrived.empty();
    });
    return arrived.at(0);
  }

  /// Whether a new connection is served, once the port has done what it had to.
  [[nodiscard]] bool comes_to_serve(const std::function<void()>& meanwhile = [] {}) const {
    for (const Time end = Clock::now() + kEventually; Clock::now() < end; std::this_thread::sleep_for(10ms)) {
      if (Caller(port).ask(get("/")).starts_with("HTTP/1.1 200")) return true;
      meanwhile();
    }
    return false;
  }

  ScratchFolder folder;
  transport::ListenOptions network;
  std::uint16_t port = 0;
};

}  // namespace wingmate::web
