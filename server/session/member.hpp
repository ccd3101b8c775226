// Someone in a room, player or spectator, and the feed that keeps their copy of the scene true.
#pragma once

#include <optional>
#include <string>

#include "server/session/art_feed.hpp"
#include "server/session/board_feed.hpp"
#include "server/session/input_buffer.hpp"
#include "server/session/room_context.hpp"
#include "shared/core/rate_limit.hpp"
#include "shared/protocol/scene_transfer.hpp"

namespace wingmate::server {

struct Member {
  // The fields up to the start of `inputs` are read on every beat, so they lie together for the cache.
  std::optional<protocol::PeerId> peer;  ///< None while the seat waits for its player to come back.
  std::optional<Seat> seat;              ///< None for a spectator.
  /// How many more ticks its prediction could run before its picture stops, as the client last said.
  std::optional<std::uint8_t> slack;
  bool silent = false;       ///< Its link is out, whether or not the connection has timed out yet.
  bool has_arrived = false;  ///< Its ship has been in play and armed.
  std::uint8_t snapshots_sent = 0;
  Tick last_heard = 0;  ///< Any message at all.
  Tick last_spoke = 0;  ///< Any message but inputs.
  Tick welcomed_at = 0;
  Tick unsteady_until = 0;  ///< Its inputs have kept the room waiting lately.
  Tick known_until = 0;     ///< Snapshots carry the inputs from here on.
  protocol::SeatCounts counts;
  protocol::PlayerView player;

  bool wants_scene = false;
  bool may_want_texts = false;  ///< It lacks the room's content, and has not yet asked for it.
  std::optional<protocol::SceneUpload> scene_upload;
  std::optional<protocol::WantTexts> wants_texts;
  ArtFeed art;
  std::unique_ptr<BoardFeed> boards;  ///< Null until it asks of them on this connection.

  InputBuffer inputs;

  std::string host;
  protocol::Ticket ticket{};
  RateLimit scenes{3, std::chrono::seconds(2)};
  RateLimit chat{5, std::chrono::seconds(2)};
  RateLimit requests{60, std::chrono::milliseconds(25)};

  [[nodiscard]] Tick last_active() const { return std::max(last_spoke, inputs.last_active()); }
  /// A client reports no slack until it has the scene.
  [[nodiscard]] bool lacks_scene() const { return !slack; }
};

/// Gives the member a new connection, and starts its feed afresh.
void welcome(RoomContext& context, const Offer& offer, Member& member, protocol::PeerId peer,
             const protocol::Hello& hello, const std::string& code, Tick tick);

/// Sends the texts, art, full snapshot or leaderboard that the member waits for, if the limits allow it now.
/// Says whether more may be due on the next tick.
bool send_what_is_wanted(RoomContext& context, const Offer& offer, Member& member, const sim::Scene& scene);

}  // namespace wingmate::server
