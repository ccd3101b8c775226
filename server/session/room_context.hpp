// What all the rooms of one server share: its options, its way out, and its counters.
#pragma once

#include <array>
#include <functional>
#include <future>
#include <optional>
#include <string>

#include "server/session/headroom.hpp"
#include "server/session/run_log.hpp"
#include "server/session/work.hpp"
#include "shared/content/load.hpp"
#include "shared/protocol/messages.hpp"

namespace wingmate::server {

struct ServerOptions {
  /// A new room's rules. Its owner may change the difficulty, the mode and the stage.
  sim::Rules rules;
  /// Whether every run uses `rules.seed`, in place of a fresh one.
  bool fixed_seed = false;
  std::size_t max_rooms = 1000;
  /// A seat outlives a broken connection, so a limit on connections alone would not bound this.
  std::size_t max_rooms_per_address = 16;
  std::size_t max_spectators = 8;  ///< For each room.
  /// For each tick of a room, while there is another that it could harm.
  std::optional<Work> room_budget = kUsualRoomBudget;
  std::string motd;  ///< Said to everyone who enters a room.
  /// A player who presses nothing for this long is disconnected.
  std::optional<Duration> idle_limit = std::chrono::minutes(20);
  /// How long a player who is ready waits for one who is not, before the run starts anyway.
  std::optional<std::chrono::seconds> lobby_patience = std::chrono::seconds(60);
  /// Makes this a hosted game: there is one room, under this code until its owner renews it.
  std::optional<std::string> only_code;
  std::string host_name;  ///< Of the player who hosts it.
  /// Whether the hosted room starts out open to players who bring no code.
  bool open_to_all = false;
  protocol::WebPage web_page;  ///< Players are told of it, for a link to their room.
  /// Gets each run that can be compared with others, when it ends. A run that is saved for a restart comes
  /// then too, in case it is never taken up, and so may come again under the same token. It must not wait.
  std::function<void(JudgedRun)> keep_run;
  /// The game's own, if it is played here. Only runs of this or of a pack can be compared.
  content::SharedContent campaign;
  /// Empty if there are no leaderboards. It must not wait either.
  std::function<std::future<protocol::BoardAnswer>(const protocol::BoardQuestion&)> read_boards;
  /// Gets one safe line for each thing worth logging.
  std::function<void(const std::string&)> log;
  /// Unguessable numbers for codes, tickets and seeds. By default they come from the system.
  std::function<std::uint32_t()> entropy;
};

/// Totals since the server started.
struct ServerCounters {
  std::uint64_t late_inputs = 0;
  std::uint64_t desyncs = 0;
  std::uint64_t full_snapshots = 0;
  /// Connections that the server itself refused or ended, by `protocol::Closure`.
  std::array<std::uint64_t, static_cast<std::size_t>(protocol::Closure::Count)> closures{};
};

/// Content, and how it is described to clients. A room keeps the one that it was made with.
struct Offer {
  content::SharedContent content;
  protocol::Manifest manifest;
};

using SharedOffer = std::shared_ptr<const Offer>;

[[nodiscard]] SharedOffer make_offer(content::SharedContent content);

class RoomContext {
 public:
  RoomContext(protocol::ServerLink& link, content::SharedContent content, ServerOptions options);

  /// What a new room plays.
  [[nodiscard]] const SharedOffer& offer() const { return offer_; }
  [[nodiscard]] const ServerOptions& options() const { return options_; }
  /// The source of entropy stays, unless `options` has one.
  void reconfigure(SharedOffer offer, ServerOptions options);
  void set_motd(std::string motd) { options_.motd = std::move(motd); }

  void send(protocol::PeerId peer, const protocol::ServerMessage& message);
  /// Closes the connection. The server collects it with `take_dismissed`.
  void dismiss(protocol::PeerId peer, protocol::Closure why);
  [[nodiscard]] std::vector<protocol::PeerId> take_dismissed();

  void log(const std::string& line) const;
  [[nodiscard]] std::uint32_t entropy() const { return options_.entropy(); }
  [[nodiscard]] std::uint64_t long_entropy() const;

  /// Full snapshots and content are packed within a budget for each tick, so that no room delays the others.
  [[nodiscard]] bool can_send_bulk() const { return bulk_bytes_ < kBulkBytesPerTick; }
  /// Long transfers get only half of it, so that they keep no other joiner waiting.
  [[nodiscard]] bool can_send_more_bulk() const { return bulk_bytes_ < kBulkBytesPerTick / 2; }
  /// `packed_bytes` is what went into the message, if that is more than came out.
  void send_bulk(protocol::PeerId peer, const protocol::ServerMessage& message, std::size_t packed_bytes = 0);
  void count_copy(std::size_t bytes);

  void begin_tick(Time time);

  Time now;
  std::uint64_t ticks = 0;         ///< Begun so far.
  std::optional<Time> closing_at;  ///< Set while the server drains.
  bool saves_games = false;        ///< At the end of the drain.
  Headroom headroom;
  ServerCounters counters;

 private:
  static constexpr std::size_t kBulkBytesPerTick = 256 << 10;

  protocol::ServerLink& link_;
  SharedOffer offer_;
  ServerOptions options_;
  Bytes packet_;
  std::vector<protocol::PeerId> dismissed_;
  std::size_t bulk_bytes_ = 0;
};

}  // namespace wingmate::server
