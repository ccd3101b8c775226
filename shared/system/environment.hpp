// The program's environment as a whole.
#pragma once

namespace wingmate {

/// Each entry is NAME=value, and a null pointer follows the last. Browsers have none.
[[nodiscard]] const char* const* environment();

}  // namespace wingmate
