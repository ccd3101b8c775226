// The operator's orders on the leaderboards. Each gives its report.
#pragma once

#include "server/app/boards/store.hpp"

namespace wingmate::server {

/// As JSON.
[[nodiscard]] Result<std::string> list_scores(BoardStore& store, const std::string& part_of_name);
/// `number` is as it was typed.
[[nodiscard]] Result<std::string> remove_score(BoardStore& store, const std::string& number);

}  // namespace wingmate::server
