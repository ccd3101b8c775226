// Where the system keeps the user's files, and those that ship with the programs.
#pragma once

#include <filesystem>

#include "shared/core/result.hpp"

namespace wingmate {

/// Wingmate's folder under XDG_CONFIG_HOME, or ~/.config; on Windows, under AppData\Roaming. It may not exist
/// yet.
[[nodiscard]] Result<std::filesystem::path> config_folder();
/// Wingmate's folder under XDG_DATA_HOME, or ~/.local/share; on Windows, under AppData\Local. It may not
/// exist yet.
[[nodiscard]] Result<std::filesystem::path> data_folder();
/// ../share/wingmate, seen from the running program; on Windows, assets beside it.
[[nodiscard]] std::filesystem::path assets_folder();

}  // namespace wingmate
