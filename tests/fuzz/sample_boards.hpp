// Leaderboards of one row, for a server that has no disk.
#pragma once

#include <future>

#include "shared/protocol/boards.hpp"

namespace wingmate::support {

inline protocol::BoardRow sample_board_row() {
  return {.run = 1, .feat = {100, {{"Ann", "spread"}}}, .replay_bytes = 4};
}

inline std::future<protocol::BoardAnswer> sample_board_answer(const protocol::BoardQuestion& question) {
  std::promise<protocol::BoardAnswer> promise;
  if (const auto* wanted = std::get_if<protocol::WantBoard>(&question)) {
    promise.set_value(
        protocol::Board{wanted->choice, true, {sample_board_row()}, {protocol::Edition{}}, {1}});
  } else {
    promise.set_value(protocol::ReplayPiece{1, 0, 4, "film"});
  }
  return promise.get_future();
}

}  // namespace wingmate::support
