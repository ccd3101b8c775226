// The packs in the player's data folder, and the ways to play one.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

void open_packs(Context& context);

}  // namespace wingmate::app
