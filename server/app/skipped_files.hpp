// What lies in the stages folder and is not played, so that an operator learns why a stage does not show.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "shared/content/source.hpp"

namespace wingmate::server {

/// A line for each, with its reason, sorted. Art, and folders without stages, pass for what the stages use.
[[nodiscard]] std::vector<std::string> skipped_files(const std::filesystem::path& folder,
                                                     const content::Outline& loaded);

}  // namespace wingmate::server
