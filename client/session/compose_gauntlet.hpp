// The Gauntlet's part of a picture.
#pragma once

#include "client/picture/gauntlet.hpp"
#include "client/session/shown_scene.hpp"

namespace wingmate::client {

/// None in any other mode.
void compose_gauntlet(const ShownScene& shown, std::optional<picture::Gauntlet>& gauntlet);

}  // namespace wingmate::client
