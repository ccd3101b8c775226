// Finding a game: on the LAN, among recent servers, or by its address.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

/// It broadcasts on the LAN for as long as it is open.
void open_join(Context& context);

}  // namespace wingmate::app
