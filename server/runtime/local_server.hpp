// The real server inside the game's own frame, for solo and couch play. It needs no socket, thread or cipher.
#pragma once

#include <map>
#include <memory>

#include "server/runtime/game.hpp"
#include "server/runtime/pacer.hpp"
#include "server/session/server.hpp"

namespace wingmate::server {

class LocalServer final : private protocol::ServerLink {
 public:
  explicit LocalServer(Game game);
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;

  /// A link that carries messages in memory. It must not outlive the server.
  [[nodiscard]] std::unique_ptr<protocol::PolledLink> make_link();
  /// Runs the ticks that are due.
  void update(Time now);

 private:
  class Link;

  void send(protocol::PeerId peer, protocol::Channel channel, ByteView message) override;
  void close(protocol::PeerId peer, protocol::Closure why) override;

  Server server_;
  Pacer pacer_{kUsualMostLoad};
  std::map<protocol::PeerId, Link*> links_;
  protocol::PeerId last_peer_ = 0;
};

}  // namespace wingmate::server
