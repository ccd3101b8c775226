// Sends one client the pictures and tunes that it lacks, a piece at a time.
//
// It keeps only so far ahead of what the client has confirmed, so a slow link costs the server little memory.
#pragma once

#include "server/session/room_context.hpp"

namespace wingmate::server {

class ArtFeed {
 public:
  /// False if the client has asked before. It may ask once on each connection.
  [[nodiscard]] bool start(const protocol::WantArt& request);
  void confirm(const protocol::GotArt& receipt) { confirmed_ = std::min<std::size_t>(receipt.bytes, sent_); }

  [[nodiscard]] bool has_more_of(const content::Source& source) const {
    return wanted_ && file_ < source.art.size();
  }
  /// Call it once a tick. It sends one piece at most.
  void send(RoomContext& context, protocol::PeerId peer, const content::Source& source);

 private:
  std::optional<Bytes> wanted_;
  std::size_t file_ = 0;
  std::size_t offset_ = 0;
  std::size_t sent_ = 0;
  std::size_t confirmed_ = 0;
};

}  // namespace wingmate::server
