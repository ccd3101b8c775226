// The names of the pictures and tunes that are installed with the game.
#pragma once

#include "shared/content/art.hpp"

namespace wingmate::content {

/// `name`, if the game has such art. If none of the kind is installed, as beside a bare server, any will do.
[[nodiscard]] Result<std::string> find_own_art(ArtKind kind, const std::string& name);

}  // namespace wingmate::content
