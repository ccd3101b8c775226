// Warnings of what loads, and plays, but is probably not what the author meant.
#pragma once

#include <span>

#include "shared/content/stage_file.hpp"

namespace wingmate::content {

/// Of enemies that never enter the field, or vanish in view.
void warn_of_wave(const StageFile& file, const TomlValue& table, std::span<const Spawn> wave);

/// Of a path that jumps, and of arms that start after the timeout.
void warn_of_attack(const StageFile& file, const TomlValue& table, const Attack& attack);

/// Of arms that start after their enemy has left. `enemies` is the file's table of them.
void warn_of_idle_arms(const StageFile& file, const TomlValue& enemies, const Stage& stage);

}  // namespace wingmate::content
