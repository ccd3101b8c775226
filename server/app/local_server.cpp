#include "server/app/local_server.hpp"

#include "server/app/game_server.hpp"

namespace wingmate::server {
namespace {

/// Also the longest that the game waits for an empty server to stop.
constexpr Duration kLocalRest = std::chrono::milliseconds(30);

}  // namespace

Result<LocalServer> LocalServer::start(const transport::ServerOptions& network, Game game) {
  game.hall.idle_limit.reset();
  auto server = GameServer::start(network, std::move(game));
  if (!server) return tl::unexpected(server.error());
  return LocalServer{std::move(*server)};
}

Result<LocalServer> LocalServer::start_private(Game game) {
  return start({.bind = "127.0.0.1", .port = 0}, std::move(game));
}

LocalServer::LocalServer(std::unique_ptr<GameServer> server)
    : port_(server->port()), thread_([running = std::move(server)](const std::stop_token& stop) {
        while (!stop.stop_requested()) running->turn(kLocalRest);
      }) {}

}  // namespace wingmate::server
