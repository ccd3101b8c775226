// Finding a game: on the LAN, among recent servers, or by its address.
#pragma once

#include "client/app/context.hpp"

namespace wingmate::app {

/// It broadcasts on the LAN for as long as it is open.
void open_join(Context& context);
/// The ways into one server: to play, to watch, or to open a room.
void open_server(Context& context, const transport::Address& address);

}  // namespace wingmate::app
