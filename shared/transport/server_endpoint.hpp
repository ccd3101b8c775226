// The server's UDP port: admits clients, carries their messages and answers status queries.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>

#include "shared/core/result.hpp"
#include "shared/core/time.hpp"
#include "shared/protocol/link.hpp"
#include "shared/transport/batched_socket.hpp"
#include "shared/transport/keys.hpp"
#include "shared/transport/network.hpp"

namespace wingmate::transport {

/// More than one core can serve.
inline constexpr int kMostPeers = 3900;

struct ListenOptions {
  std::string bind = kEveryAddress;
  std::uint16_t port = protocol::kDefaultPort;  ///< 0 takes a free one.
  std::string name = "Wingmate";
  std::optional<KeyPair> key;  ///< Without one, the server makes one that ends with it.
  std::string password;        ///< Empty for none.
  int most_peers = kMostPeers;
  int most_per_address = 16;
  bool limit_loopback = false;
  std::uint16_t version = protocol::kVersion;
  /// Hears of each client that is turned away before `on_open`.
  std::function<void(const std::string& host, protocol::Closure why)> on_refusal;
  /// A socket from `open_socket`, in place of `bind` and `port`.
  SharedSocket socket;
  /// Hears, within `poll`, of each datagram whose first byte is below 0x80.
  std::function<void(const Datagram&)> on_stray;
  /// Clients may come through these too, and are then treated like any other.
  std::shared_ptr<Tunnels> tunnels;
};

/// Totals since the start.
struct Traffic : DatagramCounts {
  std::uint64_t status_queries = 0;
  /// Connections that the endpoint itself turned away or ended, by `Closure`.
  std::array<std::uint64_t, static_cast<std::size_t>(protocol::Closure::Count)> refusals{};
};

/// Destroying it tells every client that the server is stopping.
class ServerEndpoint : public protocol::ServerLink {
 public:
  [[nodiscard]] static Result<std::unique_ptr<ServerEndpoint>> create(const ListenOptions& options);

  /// Handles everything that has arrived. Once a tick costs much less than once a packet.
  virtual void poll(Time now, protocol::ServerListener& listener) = 0;
  /// Puts what was sent on the wire.
  virtual void flush() = 0;
  /// Sleeps until a datagram or a signal arrives, or `timeout` has passed.
  virtual void wait(Duration timeout) = 0;

  /// Takes the name, the password and the limits for each address. Those who are in stay in.
  virtual void set_terms(const ListenOptions& options) = 0;
  /// Sets the figures in status replies.
  virtual void advertise(std::size_t rooms, std::size_t players) = 0;

  [[nodiscard]] virtual const SocketAddress& address() const = 0;
  [[nodiscard]] std::uint16_t port() const { return address().port; }
  /// Those that are in. A handshake takes no place.
  [[nodiscard]] virtual int peers() const = 0;
  [[nodiscard]] virtual const Traffic& traffic() const = 0;
};

}  // namespace wingmate::transport
