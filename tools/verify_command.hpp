// `wingmate-tool verify`: proves a replay's score from its inputs.
#pragma once

#include <filesystem>
#include <ostream>

#include "shared/core/result.hpp"

namespace wingmate::tool {

/// Writes one line of JSON for any file that is a replay, and fails unless its score is proved.
[[nodiscard]] Result<> verify(const std::filesystem::path& file, std::ostream& out);

}  // namespace wingmate::tool
