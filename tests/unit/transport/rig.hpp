// A server and its clients on loopback, with a clock that the test moves and a relay that can misbehave.
#pragma once

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <functional>
#include <list>
#include <map>
#include <thread>

#include "shared/transport/client_endpoint.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::transport {

using protocol::Channel;
using protocol::Closure;
using protocol::PeerId;

inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

/// Carries one client's datagrams to a server and back.
class Relay {
 public:
  explicit Relay(std::uint16_t server_port) : server_(loopback(server_port)) {
    socklen_t size = sizeof own_;
    EXPECT_EQ(bind(socket_, reinterpret_cast<sockaddr*>(&own_), size), 0);
    getsockname(socket_, reinterpret_cast<sockaddr*>(&own_), &size);
  }
  Relay(const Relay&) = delete;
  ~Relay() { close(socket_); }

  [[nodiscard]] std::uint16_t port() const { return ntohs(own_.sin_port); }
  void to_server(ByteView datagram) const { send(datagram, server_); }
  void inject(bool up, ByteView datagram) const { send(datagram, up ? server_ : client_); }

  void poll() {
    for (Bytes datagram;;) {
      datagram.resize(2048);
      sockaddr_in from{};
      socklen_t size = sizeof from;
      const auto length = recvfrom(socket_, datagram.data(), datagram.size(), MSG_DONTWAIT,
                                   reinterpret_cast<sockaddr*>(&from), &size);
      if (length < 0) return;
      datagram.resize(length);
      const bool up = from.sin_port != server_.sin_port;
      if (up) client_ = from;
      (up ? went_up : went_down).push_back(datagram);
      if (passes(up, datagram)) inject(up, datagram);
    }
  }

  std::function<bool(bool up, Bytes& datagram)> passes = [](bool, Bytes&) { return true; };
  std::vector<Bytes> went_up;
  std::vector<Bytes> went_down;

 private:
  static sockaddr_in loopback(std::uint16_t port) { return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}}; }
  void send(ByteView datagram, const sockaddr_in& to) const {
    sendto(socket_, datagram.data(), datagram.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
  }

  int socket_ = socket(AF_INET, SOCK_DGRAM, 0);
  sockaddr_in own_ = loopback(0);
  sockaddr_in server_;
  sockaddr_in client_{};
};

struct TestClient final : protocol::ClientListener {
  explicit TestClient(ClientOptions options) : link(std::move(options)) { link.open(); }

  void on_open() override { ++opens; }
  void on_message(ByteView message) override {
    messages.emplace_back(message.begin(), message.end());
    after_message();
  }
  void on_close(Closure why) override { closure = why; }

  ClientEndpoint link;
  int opens = 0;
  std::vector<Bytes> messages;
  std::optional<Closure> closure;
  std::function<void()> after_message = [] {};
};

struct Rig final : protocol::ServerListener {
  explicit Rig(ListenOptions options = {}) { start(std::move(options), 0); }

  void start(ListenOptions options, std::uint16_t on_port) {
    server.reset();
    options.bind = "127.0.0.1";
    options.port = on_port;
    server = ServerEndpoint::create(options).value();
    port = server->port();
  }

  /// Later clients go through the relay.
  Relay& add_relay() {
    port = relay.emplace(port).port();
    return *relay;
  }

  TestClient& dial(ClientOptions options = {}) {
    options.address = {"127.0.0.1", port};
    return clients.emplace_back(std::move(options));
  }

  /// Returns once the server has admitted or refused the client.
  TestClient& join(ClientOptions options = {}) { return settle(dial(std::move(options))); }

  TestClient& settle(TestClient& client) {
    const std::size_t before = opened.size();
    client.closure.reset();
    EXPECT_TRUE(until([&] { return client.closure || opened.size() > before; }));
    return client;
  }

  void step() {
    for (TestClient& client : clients) {
      client.link.poll(now, client);
      client.link.flush();
    }
    if (relay) relay->poll();
    if (server) server->poll(now, *this);
    if (server) server->flush();
    if (relay) relay->poll();
  }

  /// The transport reads no clock of its own, so a busy machine trips no deadline. Only names take real time.
  bool until(const std::function<bool()>& done) {
    for (int steps = 0; steps < 10'000 && !done(); ++steps) {
      now += std::chrono::milliseconds(2);
      step();
      std::this_thread::sleep_for(std::chrono::microseconds(50));
    }
    return done();
  }

  void skip(Duration time) {
    for (const Time end = now + time; now < end; now += std::chrono::milliseconds(100)) step();
  }

  void on_open(PeerId peer, const protocol::PeerAddress& from) override {
    opened.push_back(peer);
    peer_address = from;
  }
  void on_message(PeerId /*peer*/, ByteView message) override {
    messages.emplace_back(message.begin(), message.end());
  }
  void on_close(PeerId peer, Closure why) override { closures[peer] = why; }

  [[nodiscard]] std::uint64_t refusals(Closure why) const {
    return server->traffic().refusals[static_cast<int>(why)];
  }

  Time now = Clock::now();
  std::uint16_t port = 0;
  std::unique_ptr<ServerEndpoint> server;
  std::optional<Relay> relay;
  std::list<TestClient> clients;
  std::vector<PeerId> opened;
  protocol::PeerAddress peer_address;
  std::vector<Bytes> messages;
  std::map<PeerId, Closure> closures;
};

}  // namespace wingmate::transport
