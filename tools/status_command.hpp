// `wingmate-tool status`: asks a server how it is, which also serves as its health check.
#pragma once

#include <ostream>
#include <string_view>

#include "shared/core/result.hpp"

namespace wingmate::tool {

/// Prints one line of JSON, or fails within 4 s.
[[nodiscard]] Result<> status(std::string_view address, std::ostream& out);

}  // namespace wingmate::tool
