#include "server/app/game_server.hpp"

#include <thread>

namespace wingmate::server {

Result<std::unique_ptr<GameServer>> GameServer::start(const transport::ServerOptions& network, Game game,
                                                      double most_load) {
  auto endpoint = transport::ServerEndpoint::create(network);
  if (!endpoint) return tl::unexpected(endpoint.error());
  return std::make_unique<GameServer>(std::move(*endpoint), std::move(game), most_load);
}

GameServer::GameServer(std::unique_ptr<transport::ServerEndpoint> endpoint, Game game, double most_load)
    : endpoint_(std::move(endpoint)),
      hall_(*endpoint_, std::move(game.content), std::move(game.hall)),
      pacer_(most_load) {}

void GameServer::turn(Duration longest_rest) {
  if (hall_.idle() && endpoint_->peers() == 0) {
    endpoint_->wait(longest_rest);
    pacer_.restart(Clock::now());
    serve(pacer_.due());
    return;
  }
  // Datagrams wait in the socket meanwhile: nothing could use them before the tick.
  std::this_thread::sleep_until(pacer_.due());
  const Time began = Clock::now();
  serve(began);
  pacer_.record_tick(began, Clock::now());
}

void GameServer::serve(Time now) {
  hall_.set_overloaded(!pacer_.admits_more_than(hall_.room_count()));
  endpoint_->poll(now, hall_);
  hall_.tick(now);
  endpoint_->flush();
  players_ = hall_.player_count();
  endpoint_->advertise(hall_.room_count(), players_);
}

Readings GameServer::readings() const {
  return {.rooms = hall_.room_count(),
          .players = players_,
          .connections = endpoint_->peers(),
          .overloaded = pacer_.overloaded(),
          .ticks = pacer_.times(),
          .hall = hall_.counters(),
          .traffic = endpoint_->traffic()};
}

}  // namespace wingmate::server
