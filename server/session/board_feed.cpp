#include "server/session/board_feed.hpp"

namespace wingmate::server {

void BoardFeed::ask(const protocol::BoardQuestion& question) {
  constexpr std::size_t kMostWaiting = 2 * std::size_t{protocol::kMostPiecesAwaited};
  if (waiting_.size() == kMostWaiting) waiting_.erase(waiting_.begin());
  waiting_.push_back(question);
}

void BoardFeed::send(RoomContext& context, protocol::PeerId peer) {
  if (coming_.valid()) {
    if (coming_.wait_for(Duration{}) != std::future_status::ready || !context.can_send_more_bulk()) return;
    std::visit([&](auto answer) { context.send_bulk(peer, std::move(answer)); }, coming_.get());
  }
  const auto& read_boards = context.options().read_boards;
  if (!read_boards) waiting_.clear();
  if (waiting_.empty() || !pace_.take(context.now)) return;
  coming_ = read_boards(waiting_.front());
  waiting_.erase(waiting_.begin());
}

}  // namespace wingmate::server
