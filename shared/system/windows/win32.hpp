// Handles, errors and times of the Windows API, in forms that C++ can keep.
#pragma once

#include <windows.h>

#include <bit>
#include <chrono>
#include <cstdint>
#include <memory>
#include <system_error>

namespace wingmate {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for a failure, which some calls mark with null and others with `INVALID_HANDLE_VALUE`.
inline Handle owned(HANDLE handle) { return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); }

inline std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

using FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
inline FileTicks ticks_of(FILETIME time) { return FileTicks(std::bit_cast<std::int64_t>(time)); }

}  // namespace wingmate
