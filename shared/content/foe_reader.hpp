// Reads enemies and bosses.
#pragma once

#include "shared/content/stage_file.hpp"

namespace wingmate::content {

[[nodiscard]] EnemyKind read_enemy(StageFile& file, const TomlValue& table);
[[nodiscard]] BossKind read_boss(StageFile& file, const TomlValue& table);

}  // namespace wingmate::content
