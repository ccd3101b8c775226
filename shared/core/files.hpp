// Reading files, and listing those of a kind.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/result.hpp"

namespace wingmate {

/// The whole of a regular file. The error gives the cause alone; the caller knows how to name the file.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// The files in `folder` that end in `extension` (".toml", in any letter case), sorted by name.
[[nodiscard]] std::vector<std::filesystem::path> list_files(const std::filesystem::path& folder,
                                                            std::string_view extension);

[[nodiscard]] bool has_extension(const std::filesystem::path& path, std::string_view extension);

}  // namespace wingmate
