// Reads a server's leaderboards from within a room: one table at a time, and a replay in pieces.
#pragma once

#include "shared/core/result.hpp"
#include "shared/protocol/messages.hpp"

namespace wingmate::client {

class BoardReader {
 public:
  struct Download {
    std::uint64_t run = 0;
    std::size_t total = 0;
    Bytes bytes;  ///< So far.
  };

  /// Asks for that table, even if it is the one at hand.
  void show(const protocol::BoardChoice& choice);
  [[nodiscard]] const protocol::BoardChoice& choice() const { return choice_; }
  /// The latest to come, which may be of an earlier choice.
  [[nodiscard]] const std::optional<protocol::Board>& board() const { return board_; }

  /// Downloads that row's replay, in place of any other.
  void fetch(const protocol::BoardRow& row);
  void cancel() { download_.reset(); }
  [[nodiscard]] const std::optional<Download>& download() const { return download_; }
  /// Once, when a download has ended: the file, or a sentence on why there is none.
  [[nodiscard]] std::optional<Result<Bytes>> take_replay() { return std::exchange(replay_, std::nullopt); }

  // The rest is for its session.
  [[nodiscard]] std::vector<protocol::ClientMessage> take_questions();
  void take(protocol::Board board);
  void take(const protocol::ReplayPiece& piece);
  /// The questions of the last connection will get no answer.
  void ask_again();

 private:
  [[nodiscard]] std::uint32_t pieces_got() const;

  protocol::BoardChoice choice_;
  bool wants_board_ = false;
  bool awaits_board_ = false;
  std::optional<protocol::Board> board_;
  std::optional<Download> download_;
  std::uint32_t pieces_asked_ = 0;
  std::optional<Result<Bytes>> replay_;
};

}  // namespace wingmate::client
