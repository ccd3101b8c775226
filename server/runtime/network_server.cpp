#include "server/runtime/network_server.hpp"

#include "shared/system/process.hpp"

namespace wingmate::server {

Result<std::unique_ptr<NetworkServer>> NetworkServer::start(const transport::ListenOptions& network,
                                                            Game game, double most_load) {
  auto endpoint = transport::ServerEndpoint::create(network);
  if (!endpoint) return tl::unexpected(endpoint.error());
  return std::make_unique<NetworkServer>(std::move(*endpoint), std::move(game), most_load);
}

NetworkServer::NetworkServer(std::unique_ptr<transport::ServerEndpoint> endpoint, Game game, double most_load)
    : endpoint_(std::move(endpoint)),
      server_(*endpoint_, std::move(game.content), std::move(game.options)),
      pacer_(most_load) {
  pacer_.restart(Clock::now());
}

void NetworkServer::set_terms(const transport::ListenOptions& network, double most_load) {
  endpoint_->set_terms(network);
  pacer_.set_most_load(most_load);
}

void NetworkServer::turn(Duration longest_rest) {
  if (server_.idle() && endpoint_->peers() == 0) {
    endpoint_->wait(longest_rest);
    pacer_.restart(Clock::now());
    serve(pacer_.due());
    return;
  }
  // Datagrams wait in the socket meanwhile: nothing could use them before the tick.
  sleep_until(pacer_.due());
  const Time began = Clock::now();
  serve(began);
  pacer_.record_tick(began, Clock::now());
}

void NetworkServer::serve(Time now) {
  const std::size_t rooms = server_.room_count();
  Headroom headroom = pacer_.headroom(rooms, growth_ahead(rooms, server_.work()));
  headroom.stops = pacer_.stops(now);
  server_.set_headroom(headroom);
  endpoint_->poll(now, server_);
  server_.tick(now);
  endpoint_->flush();
  players_ = server_.player_count();
  endpoint_->advertise(server_.room_count(), players_);
}

Readings NetworkServer::readings() const {
  return {.rooms = server_.room_count(),
          .players = players_,
          .connections = endpoint_->peers(),
          .overloaded = pacer_.overloaded(),
          .crowded = pacer_.crowded(),
          .opens_rooms = server_.opens_rooms(),
          .ticks = pacer_.times(),
          .counters = server_.counters(),
          .traffic = endpoint_->traffic()};
}

}  // namespace wingmate::server
