#include "client/session/board_reader.hpp"

#include <algorithm>

namespace wingmate::client {

void BoardReader::show(const protocol::BoardChoice& choice) {
  choice_ = choice;
  wants_board_ = true;
}

void BoardReader::fetch(const protocol::BoardRow& row) {
  download_ = Download{row.run, row.replay_bytes};
  pieces_asked_ = 0;
  replay_.reset();
}

std::uint32_t BoardReader::pieces_got() const {
  return download_ ? download_->bytes.size() / protocol::kReplayPieceBytes : 0;
}

std::vector<protocol::ClientMessage> BoardReader::take_questions() {
  std::vector<protocol::ClientMessage> questions;
  // One at a time, so that leafing through the tables skips those that were passed meanwhile.
  if (wants_board_ && !awaits_board_) {
    questions.emplace_back(protocol::WantBoard{choice_});
    awaits_board_ = std::exchange(wants_board_, false);
  }
  while (download_ && pieces_asked_ < pieces_got() + protocol::kMostPiecesAwaited &&
         pieces_asked_ * protocol::kReplayPieceBytes < download_->total)
    questions.emplace_back(protocol::WantReplayPiece{download_->run, pieces_asked_++});
  return questions;
}

void BoardReader::take(protocol::Board board) {
  awaits_board_ = false;
  board_ = std::move(board);
}

void BoardReader::take(const protocol::ReplayPiece& piece) {
  // Any other is of a download that was cancelled.
  if (!download_ || piece.run != download_->run || piece.piece != pieces_got()) return;
  Bytes& bytes = download_->bytes;
  const std::size_t due = std::min(protocol::kReplayPieceBytes, download_->total - bytes.size());
  if (piece.replay_bytes != download_->total || piece.bytes.size() != due) {
    replay_ = fail("The server no longer has that replay, or cannot read it just now.");
  } else {
    bytes.insert(bytes.end(), piece.bytes.begin(), piece.bytes.end());
    if (bytes.size() == download_->total) replay_ = std::move(bytes);
  }
  if (replay_) download_.reset();
}

void BoardReader::ask_again() {
  wants_board_ = std::exchange(awaits_board_, false) || wants_board_;
  pieces_asked_ = pieces_got();
}

}  // namespace wingmate::client
