// The players' side of a picture: ships, their fire, and pickups.
#pragma once

#include "client/picture/picture.hpp"
#include "client/session/shown_scene.hpp"

namespace wingmate::client {

void compose_ships(const ShownScene& shown, picture::Picture& picture);

}  // namespace wingmate::client
