// Someone in a room, player or spectator, and the feed that keeps their copy of the scene true.
#pragma once

#include <optional>
#include <string>

#include "server/session/input_buffer.hpp"
#include "server/session/room_context.hpp"
#include "shared/core/rate_limit.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::server {

struct Member {
  std::optional<Seat> seat;  ///< None for a spectator.
  protocol::PlayerView player;
  std::string host;
  protocol::Ticket ticket{};

  std::optional<protocol::PeerId> peer;  ///< None while the seat waits for its player to come back.
  Time lost_at;
  Tick last_spoke = 0;

  InputBuffer inputs;
  Tick known_until = 0;  ///< Snapshots carry the inputs from here on.

  bool wants_scene = false;
  bool may_want_texts = false;
  std::optional<protocol::WantTexts> wants_texts;

  RateLimit scenes{3, std::chrono::seconds(2)};
  RateLimit chat{5, std::chrono::seconds(2)};
  RateLimit requests{60, std::chrono::milliseconds(25)};
};

/// Gives the member a new connection, and starts its feed afresh.
void welcome(RoomContext& context, Member& member, protocol::PeerId peer, const protocol::Hello& hello,
             const std::string& code, Tick tick);

/// Sends the texts or the full snapshot that the member waits for, if the limits allow it now.
void send_what_is_wanted(RoomContext& context, Member& member, const sim::Scene& scene);

/// Completes a snapshot of `log`'s latest tick with what is particular to this member.
void address_snapshot(protocol::Snapshot& snapshot, Member& member, const protocol::InputLog& log);

}  // namespace wingmate::server
