#include "server/runtime/hosted_server.hpp"

#include "server/runtime/network_server.hpp"

namespace wingmate::server {
namespace {

/// Also the longest that the game waits for an empty server to stop.
constexpr Duration kLongestRest = std::chrono::milliseconds(30);

}  // namespace

Result<HostedServer> HostedServer::start(const transport::ListenOptions& network, Game game) {
  auto server = NetworkServer::start(network, std::move(game));
  if (!server) return tl::unexpected(server.error());
  return HostedServer{std::move(*server)};
}

HostedServer::HostedServer(std::unique_ptr<NetworkServer> server)
    : address_(server->address()), thread_([running = std::move(server)](const std::stop_token& stop) {
        while (!stop.stop_requested()) running->turn(kLongestRest);
      }) {}

}  // namespace wingmate::server
