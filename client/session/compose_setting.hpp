// What lies behind the fight in a picture, and the art that will soon be needed.
#pragma once

#include "client/picture/picture.hpp"
#include "client/session/shown_scene.hpp"

namespace wingmate::client {

void compose_setting(const ShownScene& shown, picture::Picture& picture);

}  // namespace wingmate::client
