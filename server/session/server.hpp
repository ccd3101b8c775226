// A whole server without its I/O: who gets into which room, and the tick that drives them all.
#pragma once

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "server/session/room.hpp"

namespace wingmate::server {

class Server final : public protocol::ServerListener {
 public:
  Server(protocol::ServerLink& link, content::SharedContent content, ServerOptions options);

  void on_open(protocol::PeerId peer, const protocol::PeerAddress& address) override;
  void on_message(protocol::PeerId peer, ByteView message) override;
  void on_close(protocol::PeerId peer, protocol::Closure why) override;

  /// Steps every room once. It need not be called while the server is `idle`.
  void tick(Time now);

  /// While the machine is overloaded, running games go on and new rooms are refused.
  void set_overloaded(bool overloaded) { overloaded_ = overloaded; }

  /// Takes no more players, tells those who are here, and closes each room when its game ends, or at
  /// `deadline`. Lobbies and endless games close at once. The server is then `idle`.
  void drain(Time deadline) { context_.closing_at = deadline; }

  /// Tells every client that the server is stopping, and closes every room.
  void close_all();

  [[nodiscard]] bool idle() const { return rooms_.empty() && clients_.empty(); }
  [[nodiscard]] std::size_t room_count() const { return rooms_.size(); }
  [[nodiscard]] std::size_t player_count() const;
  [[nodiscard]] const ServerCounters& counters() const { return context_.counters; }
  [[nodiscard]] const Room* find_room(const std::string& code) const;

 private:
  /// One connection. It has no room until its hello is accepted.
  struct Client {
    protocol::PeerAddress address;
    Room* room = nullptr;
    Member* member = nullptr;
    Tick waited = 0;
  };

  template <class T>
  using OrRefusal = tl::expected<T, protocol::Closure>;

  void greet(protocol::PeerId peer, Client& client, const protocol::Hello& hello);
  [[nodiscard]] OrRefusal<Room*> room_for(const protocol::Hello& hello, const protocol::PeerAddress& address);
  [[nodiscard]] OrRefusal<Room*> room_by_code(const protocol::Hello& hello,
                                              const protocol::PeerAddress& address);
  [[nodiscard]] OrRefusal<Room*> open_room(std::string code, bool open_to_all);
  [[nodiscard]] std::string unused_code() const;
  void renew_code(Room& room);
  /// Whether `host` may take another seat. At its limit, the seats that are only kept for it give way.
  [[nodiscard]] bool make_way_for(const std::string& host);
  void turn_away(protocol::PeerId peer, const Client& client, protocol::Closure why);
  void forget_dismissed();
  void sweep();

  RoomContext context_;
  std::optional<std::string> only_code_;  ///< Of a hosted game, as last renewed.
  std::vector<std::unique_ptr<Room>> rooms_;
  std::map<std::string, Room*> rooms_by_code_;
  std::unordered_map<protocol::PeerId, Client> clients_;
  std::map<std::string, RateLimit> code_attempts_by_host_;
  RateLimit refusals_logged_{50, std::chrono::milliseconds(200)};
  std::uint64_t rooms_opened_ = 0;
  std::uint64_t ticks_ = 0;
  bool overloaded_ = false;
};

}  // namespace wingmate::server
