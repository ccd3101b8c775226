// The list of the player's replays.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

void open_replays(Context& context);

}  // namespace wingmate::app
