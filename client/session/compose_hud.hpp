// The parts of `compose` that make words and figures. What must not be taken back comes from the
// confirmed scene, and what goes with things on the field comes from the predicted one.
#pragma once

#include "client/picture/hud.hpp"
#include "client/session/shown_scene.hpp"

namespace wingmate::client {

void compose_hud(const ShownScene& shown, picture::Hud& hud);
[[nodiscard]] picture::Banners compose_banners(const ShownScene& shown);

}  // namespace wingmate::client
