// The query in the address of the leaderboards' page, which names one table.
#pragma once

#include "shared/protocol/boards.hpp"

namespace wingmate::server {

/// With its "?".
[[nodiscard]] std::string query_of(const protocol::BoardChoice& choice);

/// `query` is what follows the "?". None if it names no table.
[[nodiscard]] std::optional<protocol::BoardChoice> choice_in_query(std::string_view query, sim::Day today);

/// None unless all of `text` is digits.
[[nodiscard]] std::optional<std::uint64_t> parse_whole_number(std::string_view text);

}  // namespace wingmate::server
