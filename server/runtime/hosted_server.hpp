// The real server on a thread of the game, so that friends play on while the host's window is dragged.
#pragma once

#include <memory>
#include <thread>

#include "server/runtime/game.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::server {

class NetworkServer;

/// Destroying it tells the clients and stops the thread.
class HostedServer {
 public:
  /// The port is open when this returns. `game.options.log` and `network`'s handlers are called on the
  /// server's thread.
  [[nodiscard]] static Result<HostedServer> start(const transport::ListenOptions& network, Game game);

  [[nodiscard]] const SocketAddress& address() const { return address_; }
  [[nodiscard]] std::uint16_t port() const { return address_.port; }

 private:
  explicit HostedServer(std::unique_ptr<NetworkServer> server);

  SocketAddress address_;
  std::jthread thread_;
};

}  // namespace wingmate::server
