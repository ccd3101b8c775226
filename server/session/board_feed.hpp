// Answers one client's questions on the leaderboards, in turn and at a bounded pace. No tick waits for one.
#pragma once

#include "server/session/room_context.hpp"
#include "shared/core/rate_limit.hpp"

namespace wingmate::server {

class BoardFeed {
 public:
  /// If too many wait, the oldest gets no answer: a client has given that one up.
  void ask(const protocol::BoardQuestion& question);
  /// Whether a question is still to be answered.
  [[nodiscard]] bool has_more() const { return coming_.valid() || !waiting_.empty(); }
  /// Call it once a tick while it `has_more`. It sends one answer at most.
  void send(RoomContext& context, protocol::PeerId peer);

 private:
  std::vector<protocol::BoardQuestion> waiting_;
  std::future<protocol::BoardAnswer> coming_;
  RateLimit pace_{10, std::chrono::milliseconds(50)};
};

}  // namespace wingmate::server
