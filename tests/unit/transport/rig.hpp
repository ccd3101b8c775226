// A server and its clients on loopback, with a clock that the test moves and a relay that can misbehave.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <list>
#include <map>
#include <thread>

#include "shared/system/sockaddr.hpp"
#include "shared/transport/client_endpoint.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::transport {

using protocol::Channel;
using protocol::Closure;
using protocol::PeerId;

inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

inline constexpr Ip kLoopback = Ip::from_v4({127, 0, 0, 1});

inline SocketAddress at(const std::string& ip, std::uint16_t port) { return {parse_ip(ip).value(), port}; }

/// For what a `UdpSocket` will not send: a datagram over its capacity.
inline void send_any_size(std::uint16_t port, ByteView datagram) {
  static const auto sender = socket(AF_INET, SOCK_DGRAM, 0);
  const Sockaddr to = to_sockaddr({kLoopback, port}, AF_INET);
  const auto* bytes = reinterpret_cast<const char*>(datagram.data());
  EXPECT_EQ(sendto(sender, bytes, datagram.size(), 0, &to.any, to.size()), std::ssize(datagram));
}

/// Carries one client's datagrams to a server and back.
class Relay {
 public:
  explicit Relay(std::uint16_t server_port) : server_{kLoopback, server_port} {}

  [[nodiscard]] std::uint16_t port() const { return socket_.address().port; }
  void to_server(ByteView datagram) const { inject(true, datagram); }
  void inject(bool up, ByteView datagram) const {
    ASSERT_LE(datagram.size(), Datagram::kCapacity);
    socket_.send({{up ? server_ : client_}, datagram});
  }

  void poll() {
    for (Datagram received; socket_.receive({&received, 1}) > 0;) {
      Bytes datagram(received.bytes().begin(), received.bytes().end());
      const bool up = received.route.remote != server_;
      if (up) client_ = received.route.remote;
      (up ? went_up : went_down).push_back(datagram);
      if (passes(up, datagram)) inject(up, datagram);
    }
  }

  std::function<bool(bool up, Bytes& datagram)> passes = [](bool, Bytes&) { return true; };
  std::vector<Bytes> went_up;
  std::vector<Bytes> went_down;

 private:
  UdpSocket socket_ = UdpSocket::open({kLoopback}).value();
  SocketAddress server_;
  SocketAddress client_;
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
