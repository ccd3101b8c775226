// `wingmate-tool check`: finds the mistakes in stages, patterns and packs.
#pragma once

#include <ostream>

#include "shared/content/load.hpp"
#include "tools/in_parallel.hpp"

namespace wingmate::tool {

/// Checks every file, and writes a line to `out` for each warning and each good file. The error has a
/// line for each bad file. Both follow the order of `files`, however many threads share the work.
[[nodiscard]] Result<> check(const content::FileList& files, std::ostream& out,
                             std::size_t threads = core_count());

}  // namespace wingmate::tool
