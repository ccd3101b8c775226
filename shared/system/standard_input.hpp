// Text that is typed or piped into the program while it runs.
#pragma once

#include <string>

namespace wingmate {

/// Up to 16 KiB of what has arrived since the last call. It never waits, and takes nothing from a terminal
/// that another program has in the foreground.
[[nodiscard]] std::string take_standard_input();

}  // namespace wingmate
