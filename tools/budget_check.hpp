// Tells an author of a stage that a server would end for being too heavy.
#pragma once

#include <string>
#include <vector>

#include "shared/content/content.hpp"

namespace wingmate::tool {

/// One "FILE: warning: cause" for each stage that passes a room's usual budget. Each is played on the hardest
/// difficulty by ships that never fire, so that every enemy and attack lasts as long as it can.
[[nodiscard]] std::vector<std::string> budget_warnings(const content::Content& content, std::size_t threads);

}  // namespace wingmate::tool
