// The file that takes whatever is written to it, and keeps nothing.
#pragma once

namespace wingmate {

#ifdef _WIN32
inline constexpr const char* kNullDevice = "NUL";
#else
inline constexpr const char* kNullDevice = "/dev/null";
#endif

}  // namespace wingmate
