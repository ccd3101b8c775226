// The leaderboards as a plain web page. All its links are relative, so it works under any path of a proxy.
#pragma once

#include "shared/protocol/boards.hpp"

namespace wingmate::server {

/// `query` is what follows the "?". None if it names no table.
[[nodiscard]] std::optional<protocol::BoardChoice> choice_in_query(std::string_view query, sim::Day today);

/// None unless all of `text` is digits.
[[nodiscard]] std::optional<std::uint64_t> parse_whole_number(std::string_view text);

[[nodiscard]] std::string board_page(const protocol::Board& board, std::string_view server_name);

}  // namespace wingmate::server
