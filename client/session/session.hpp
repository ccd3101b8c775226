// A client's whole dealing with a server, without I/O: joining, the lobby, and coming back after an outage.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/session/board_reader.hpp"
#include "client/session/flight.hpp"
#include "shared/protocol/content_transfer.hpp"
#include "shared/protocol/scene_transfer.hpp"

namespace wingmate::client {

struct SessionOptions {
  protocol::Intent intent = protocol::Intent::Play;
  std::string name;
  std::string code;
  sim::ShipKind ship = sim::ShipKind::Spread;
  /// Content at hand. The server sends only what is not among it.
  std::vector<content::SharedContent> contents;
  bool always_ready = false;  ///< Waits at no lobby.
  bool light = false;         ///< Runs no scene; for load tests.
  /// If it is always ready and owns its room: what it makes of the room's settings, before it first says so.
  std::function<protocol::RoomSettings(const protocol::RoomSettings&)> set_up_room;
  /// The ticket to a seat from before a crash, if the server that has just answered is the one that gave it.
  std::function<std::optional<protocol::Ticket>()> old_ticket;
  protocol::ArtStore art_store;
  std::optional<std::uint64_t> listed_room;  ///< A number from the server's list, in place of a code.
};

struct ChatLine {
  std::optional<Seat> seat;  ///< None for the server's own word.
  std::string name;          ///< Of whoever had that seat then.
  std::string text;
};

enum class Standing {
  Connecting,
  Loading,  ///< In a room, and waiting for its content or scene.
  Joined,
  Reconnecting,
  Ended,
};

class Session final : public protocol::ClientListener {
 public:
  /// Opens the link.
  Session(protocol::ClientLink& link, SessionOptions options);

  void on_open() override;
  void on_message(ByteView message) override;
  void on_close(protocol::Closure why) override;

  /// Call once a frame, after polling the link. It asks `pilot` once for each tick that has passed.
  void update(Time now, const Pilot& pilot);

  /// While the player cannot see the game, the server keeps their ship out of harm.
  void look_away(bool away);

  /// Being ready also brings a player who sits out into the run.
  void choose(sim::ShipKind ship, bool ready);
  /// For a player who is ready. The partner keeps the seat, and sits out until they are ready too.
  void start_now();
  void configure(const protocol::RoomSettings& settings);
  void remove_partner();
  void renew_code();
  void say(std::string_view text);
  /// For a room that `has_boards`. The session serves the newest reader, for as long as the caller keeps it.
  [[nodiscard]] std::shared_ptr<BoardReader> read_boards();
  /// Frees the seat at once. Flush the link afterwards.
  void leave();

  [[nodiscard]] Standing standing() const;
  /// Why the session ended, and a sentence on it for the player.
  [[nodiscard]] std::optional<protocol::Closure> closure() const { return closure_; }
  [[nodiscard]] std::string problem() const;

  /// None for a spectator, and before the server's welcome.
  [[nodiscard]] std::optional<Seat> seat() const { return welcome_ ? welcome_->seat : std::nullopt; }
  /// What would take this seat back. None if there is no seat.
  [[nodiscard]] std::optional<protocol::Ticket> ticket() const;
  /// Whether the seat of the old ticket was gone, so that the session went on to join afresh.
  [[nodiscard]] bool old_seat_gone() const { return old_seat_gone_; }
  /// Whether the run started before this player was ready, and their ship is still out of it.
  [[nodiscard]] bool sits_out() const;
  [[nodiscard]] const std::string& code() const { return options_.code; }
  [[nodiscard]] protocol::WebPage web_page() const {
    return welcome_ ? welcome_->web_page : protocol::WebPage{};
  }
  /// Its settings are the server's word: check them with `sim::is_valid` before using them as indices.
  [[nodiscard]] const std::optional<protocol::RoomView>& room() const { return room_; }
  /// Of whoever has each seat, or had it last.
  [[nodiscard]] const PerSeat<std::string>& last_names() const { return last_names_; }
  /// What is left now of one of the room's countdowns, rounded up to a whole second.
  [[nodiscard]] std::optional<Tick> time_left(std::optional<std::uint32_t> seconds) const;
  /// Likewise, for a player whose link is out.
  [[nodiscard]] std::optional<Tick> seat_kept_for(Seat seat) const;
  /// Likewise, until reconnecting is given up.
  [[nodiscard]] std::optional<Tick> reconnecting_for() const;
  /// Whether the server has put the game by, and is expected back.
  [[nodiscard]] bool awaits_restart() const {
    return standing() == Standing::Reconnecting && room_ && room_->resumes;
  }
  [[nodiscard]] const std::deque<ChatLine>& chat() const { return chat_; }
  /// How many lines of chat have come in all; `chat` keeps only the latest.
  [[nodiscard]] std::size_t lines_heard() const { return lines_heard_; }
  [[nodiscard]] const content::SharedContent& content() const { return content_; }
  /// None unless pictures or tunes are on their way. `leave` cancels them.
  [[nodiscard]] std::optional<protocol::DownloadProgress> download_progress() const;

  [[nodiscard]] Flight& flight() { return flight_; }
  [[nodiscard]] const Flight& flight() const { return flight_; }
  [[nodiscard]] Report report() const;

 private:
  enum class Link { Opening, Greeting, Welcomed };

  void handle(protocol::Welcome& welcome);
  void handle(protocol::Texts& texts);
  void handle(protocol::ArtPiece& piece);
  void handle(protocol::FullSnapshot& snapshot);
  void handle(protocol::Snapshot& snapshot);
  void handle(protocol::RoomView& room);
  void handle(protocol::Said& said);
  void handle(protocol::RoomList& list);
  void handle(protocol::Board& board);
  void handle(protocol::ReplayPiece& piece);

  [[nodiscard]] bool may_have_old_seat() const { return options_.old_ticket && !welcome_ && !old_seat_gone_; }
  void read_inbox();
  void finish_download();
  void keep_scene();
  void watch_link();
  void reconnect();
  void ready_by_itself();
  void ask_of_boards();
  void send(const protocol::ClientMessage& message);
  void refuse(std::string_view what, const std::string& cause);

  protocol::ClientLink& link_;
  SessionOptions options_;
  Link link_state_ = Link::Opening;
  bool link_closed_ = false;
  bool old_seat_gone_ = false;
  Time now_;
  Time last_attempt_;
  std::optional<Time> waiting_since_;  ///< For the welcome.
  Time last_heard_;
  std::vector<protocol::ServerMessage> inbox_;
  Bytes packet_;

  std::optional<protocol::Welcome> welcome_;
  std::optional<protocol::ContentDownload> download_;
  protocol::SceneDownload scene_download_;
  int pieces_since_receipt_ = 0;
  content::SharedContent content_;
  bool scene_is_coming_ = false;
  std::uint64_t desyncs_reported_ = 0;
  std::uint64_t reconnects_ = 0;
  Flight flight_;
  bool looking_away_ = false;

  std::optional<protocol::RoomView> room_;
  Time room_heard_at_;
  PerSeat<std::string> last_names_;
  bool asked_to_start_ = false;
  std::deque<ChatLine> chat_;
  std::size_t lines_heard_ = 0;
  std::weak_ptr<BoardReader> board_reader_;
  std::optional<protocol::Closure> closure_;
  std::string fault_;
};

}  // namespace wingmate::client
