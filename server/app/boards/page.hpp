// The leaderboards as a plain web page. All its links are relative, so it works under any path of a proxy.
#pragma once

#include "shared/protocol/boards.hpp"

namespace wingmate::server {

[[nodiscard]] std::string board_page(const protocol::Board& board, std::string_view server_name);

}  // namespace wingmate::server
