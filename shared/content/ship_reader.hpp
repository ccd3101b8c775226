// Reads the ships that players can fly.
#pragma once

#include "shared/content/art.hpp"
#include "shared/content/content.hpp"
#include "shared/content/toml_value.hpp"

namespace wingmate::content {

/// Adds a file's table of ships, which `stage` brought.
void add_ships(Content& content, const TomlValue& ships, std::uint32_t stage, const ArtFinder& find_art);

/// Leaves it with just the ships and weapons of assets/ships.toml. That is compiled in, since it is part of
/// the rules that all must share.
void set_own_ships(Content& content);

}  // namespace wingmate::content
