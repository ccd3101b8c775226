#include "server/runtime/hosted_server.hpp"

#include "server/runtime/network_server.hpp"

namespace wingmate::server {
namespace {

/// Also the longest that the game waits for an empty server to stop.
constexpr Duration kLocalRest = std::chrono::milliseconds(30);

}  // namespace

Result<HostedServer> HostedServer::start(const transport::ListenOptions& network, Game game) {
  game.options.idle_limit.reset();
  auto server = NetworkServer::start(network, std::move(game));
  if (!server) return tl::unexpected(server.error());
  return HostedServer{std::move(*server)};
}

Result<HostedServer> HostedServer::start_private(Game game) {
  return start({.bind = "127.0.0.1", .port = 0}, std::move(game));
}

HostedServer::HostedServer(std::unique_ptr<NetworkServer> server)
    : port_(server->port()), thread_([running = std::move(server)](const std::stop_token& stop) {
        while (!stop.stop_requested()) running->turn(kLocalRest);
      }) {}

}  // namespace wingmate::server
