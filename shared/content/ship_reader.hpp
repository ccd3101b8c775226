// Reads the ships that players can fly.
#pragma once

#include "shared/content/art.hpp"
#include "shared/content/content.hpp"
#include "shared/content/toml_value.hpp"

namespace wingmate::content {

/// Adds a file's table of ships, which `stage` brought.
void add_ships(Content& content, const TomlValue& ships, std::uint32_t stage, const ArtFinder& find_art);

/// Adds those of assets/ships.toml. It is compiled in, since it is part of the rules that all must share.
void add_own_ships(Content& content);

}  // namespace wingmate::content
