// The real server on a thread of the game, for solo play and hosting.
#pragma once

#include <memory>
#include <thread>

#include "server/runtime/game_flags.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::server {

class NetworkServer;

/// Destroying it tells the clients and stops the thread.
class HostedServer {
 public:
  /// The port is open when this returns. `game.options.log` is called on the server's thread. Nobody
  /// is disconnected for being idle.
  [[nodiscard]] static Result<HostedServer> start(const transport::ListenOptions& network, Game game);

  /// On a free loopback port, for this computer alone.
  [[nodiscard]] static Result<HostedServer> start_private(Game game);

  [[nodiscard]] std::uint16_t port() const { return port_; }

 private:
  explicit HostedServer(std::unique_ptr<NetworkServer> server);

  std::uint16_t port_;
  std::jthread thread_;
};

}  // namespace wingmate::server
