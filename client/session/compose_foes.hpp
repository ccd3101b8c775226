// The enemy's side of a picture: enemies, bosses, their fire, and explosions.
#pragma once

#include "client/picture/picture.hpp"
#include "client/session/shown_scene.hpp"

namespace wingmate::client {

void compose_foes(const ShownScene& shown, picture::Picture& picture);

}  // namespace wingmate::client
