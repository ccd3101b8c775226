#include "server/session/art_feed.hpp"

#include <algorithm>

#include "shared/protocol/content_transfer.hpp"

namespace wingmate::server {

bool ArtFeed::start(const protocol::WantArt& request) {
  if (wanted_) return false;
  wanted_ = request.wanted;
  offset_ = request.first_from;
  return true;
}

void ArtFeed::send(RoomContext& context, protocol::PeerId peer, const content::Source& source) {
  if (!wanted_ || sent_ - confirmed_ >= protocol::kMostArtAheadBytes || !context.can_send_more_bulk()) return;
  protocol::ArtPiece piece;
  while (file_ < source.art.size() && piece.bytes.size() < protocol::kArtPieceBytes) {
    if (protocol::is_wanted(*wanted_, file_)) {
      const std::string_view file = source.art[file_].bytes();
      const std::string_view part =
          file.substr(std::min(offset_, file.size()), protocol::kArtPieceBytes - piece.bytes.size());
      piece.bytes += part;
      offset_ += part.size();
      if (offset_ < file.size()) break;
      offset_ = 0;
    }
    ++file_;
  }
  if (piece.bytes.empty()) return;
  sent_ += piece.bytes.size();
  context.send_bulk(peer, std::move(piece));
}

}  // namespace wingmate::server
