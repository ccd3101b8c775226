// Many bots on one thread, in groups that each share a socket.
#pragma once

#include <list>

#include "tools/bot.hpp"

namespace wingmate::tool {

class Crowd {
 public:
  /// With one to a socket, each connection has a fresh port, as a game's has.
  Crowd(transport::ClientOptions link, std::size_t per_socket)
      : link_(std::move(link)), per_socket_(per_socket) {}

  void add(client::SessionOptions session, client::Pilot pilot);
  /// Takes away one bot that the server had no room or time for, if there is any.
  void drop_one_refused();
  /// All get the same time. One that varied with their turn would often leave a tick without a packet.
  void play(Time now);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool all_out() const;
  [[nodiscard]] std::vector<const client::Session*> sessions() const;

 private:
  struct Group {
    std::shared_ptr<transport::SharedPort> port;  ///< None if its bots open their own sockets.
    std::list<Bot> bots;
  };

  Group& group_with_room();

  transport::ClientOptions link_;
  std::size_t per_socket_;
  std::list<Group> groups_;
  std::size_t size_ = 0;
};

}  // namespace wingmate::tool
