// Reads a timeline: a stage's, or the escorts of a boss's attack.
#pragma once

#include "shared/content/stage_file.hpp"

namespace wingmate::content {

/// Both are sorted by time.
[[nodiscard]] std::vector<Spawn> read_timeline(StageFile& file, const TomlValue& list);
[[nodiscard]] std::vector<Spawn> read_escorts(StageFile& file, const TomlValue& list);

}  // namespace wingmate::content
