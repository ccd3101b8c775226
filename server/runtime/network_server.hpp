// A running server: rooms behind a UDP port, ticking at 60 Hz.
#pragma once

#include "server/runtime/game.hpp"
#include "server/runtime/pacer.hpp"
#include "server/session/server.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::server {

/// The server's state at one moment, for its operator.
struct Readings {
  std::size_t rooms = 0;
  std::size_t players = 0;
  int connections = 0;
  bool overloaded = false;
  bool crowded = false;
  bool opens_rooms = false;
  TickTimes ticks;
  ServerCounters counters;
  transport::Traffic traffic;
};

/// Destroying it tells every client that the server is stopping.
class NetworkServer {
 public:
  [[nodiscard]] static Result<std::unique_ptr<NetworkServer>> start(const transport::ListenOptions& network,
                                                                    Game game,
                                                                    double most_load = kUsualMostLoad);

  NetworkServer(std::unique_ptr<transport::ServerEndpoint> endpoint, Game game, double most_load);
  ~NetworkServer() { server_.close_all(); }

  /// Sleeps until the next tick is due and runs it. With nobody here it sleeps until a datagram or a
  /// signal arrives, or for `longest_rest`.
  void turn(Duration longest_rest);

  /// For use between turns, on their thread.
  [[nodiscard]] Server& rooms() { return server_; }
  void set_terms(const transport::ListenOptions& network, double most_load);

  [[nodiscard]] const SocketAddress& address() const { return endpoint_->address(); }
  [[nodiscard]] std::uint16_t port() const { return address().port; }
  [[nodiscard]] Readings readings() const;

 private:
  void serve(Time now);

  std::unique_ptr<transport::ServerEndpoint> endpoint_;
  Server server_;
  Pacer pacer_;
  std::size_t players_ = 0;
};

}  // namespace wingmate::server
