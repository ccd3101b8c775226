// What the standard library cannot do with a file on every system.
#pragma once

#include <chrono>
#include <filesystem>
#include <system_error>

namespace wingmate {

/// Makes an empty file, or gives `file_exists`. Of two programs that want one name, only one gets it.
[[nodiscard]] std::error_code create_new_file(const std::filesystem::path& path);

/// When the file was last written, as finely as its disk knows, and only for comparing. Zero if it is
/// missing.
[[nodiscard]] std::chrono::nanoseconds last_change(const std::filesystem::path& file);

}  // namespace wingmate
