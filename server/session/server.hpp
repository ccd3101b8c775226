// A whole server without its I/O: who gets into which room, and the tick that drives them all.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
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

  /// Lets in those who wait, as far as it allows.
  void set_headroom(const Headroom& headroom);

  /// Rooms that are open keep their content and rules.
  void reconfigure(SharedOffer offer, ServerOptions options) {
    context_.reconfigure(std::move(offer), std::move(options));
  }
  void set_motd(std::string motd) { context_.set_motd(std::move(motd)); }
  [[nodiscard]] std::vector<RoomReport> report_rooms() const;
  /// Gives how many left. A name that is in several rooms needs the room's number too.
  [[nodiscard]] Result<std::size_t> kick(const std::string& name, std::optional<std::uint64_t> room_number);
  /// Keeps these hosts out, in place of any before. Gives how many had to leave.
  std::size_t set_bans(std::set<std::string> hosts);
  void say(const std::string& text);

  /// Takes no more players, tells those who are here, and closes each room when its game ends. Lobbies close
  /// at once. If the caller `saves_games`, it does so once the server is `drained`. If not, endless games
  /// close at once too, and the rest at `deadline`.
  void drain(Time deadline, bool saves_games = false);
  /// Whether the time is up, or no game is left that could end within it.
  [[nodiscard]] bool drained() const;
  [[nodiscard]] std::vector<SavedRoom> save_games() const;
  /// As `close_all`, but those in a game are told to wait for the next start.
  void close_for_restart();
  /// Before any client comes. The seats are kept as after an outage.
  void resume(std::vector<SavedRoom> rooms);

  /// Tells every client that the server is stopping, and closes every room.
  void close_all();

  [[nodiscard]] bool idle() const { return rooms_.empty() && clients_.empty(); }
  /// False while it drains, or is full by count or by load.
  [[nodiscard]] bool opens_rooms() const;
  [[nodiscard]] std::size_t room_count() const { return rooms_.size(); }
  [[nodiscard]] std::size_t player_count() const;
  /// Of all its rooms, for each tick of about the last second.
  [[nodiscard]] Work work() const { return work_; }
  [[nodiscard]] const ServerCounters& counters() const { return context_.counters; }
  [[nodiscard]] const Room* find_room(const std::string& code) const;

 private:
  /// One connection. It has no room until its hello is accepted.
  struct Client {
    protocol::PeerAddress address;
    Room* room = nullptr;
    Member* member = nullptr;
    Tick waited = 0;
    bool has_spoken = false;
    bool has_guessed = false;  ///< Its code has cost an attempt.
  };

  struct Waiter {
    protocol::PeerId peer;
    protocol::Hello hello;
  };

  template <class T>
  using OrRefusal = tl::expected<T, protocol::Closure>;

  void greet(protocol::PeerId peer, Client& client, const protocol::Hello& hello);
  void give_seat_back(protocol::PeerId peer, Client& client, const protocol::Hello& hello);
  void list_rooms(protocol::PeerId peer, const std::string& host);
  /// False, with nothing done, if it needs a new room and none may open now.
  [[nodiscard]] bool place(protocol::PeerId peer, Client& client, const protocol::Hello& hello);
  [[nodiscard]] OrRefusal<Room*> room_for(const protocol::Hello& hello, Client& client);
  [[nodiscard]] OrRefusal<Room*> room_by_code(const protocol::Hello& hello, Client& client);
  [[nodiscard]] Room* room_numbered(std::uint64_t number) const;
  /// Its load must not keep others out, since it ends when they come.
  [[nodiscard]] bool has_only_a_heavy_room() const { return rooms_.size() == 1 && rooms_[0]->past_budget(); }
  Room* add_room(std::unique_ptr<Room> room);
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
  Work work_ = 0;
  std::deque<Waiter> waiters_;
  std::set<std::string> banned_hosts_;
};

}  // namespace wingmate::server
