// Reads guns, lasers and markers.
#pragma once

#include "shared/content/stage_file.hpp"

namespace wingmate::content {

/// From the keys `guns`, `lasers` and `markers`.
[[nodiscard]] Arms read_arms(StageFile& file, const TomlValue& table);
[[nodiscard]] std::vector<Gun> read_death_guns(StageFile& file, const TomlValue& list);

}  // namespace wingmate::content
