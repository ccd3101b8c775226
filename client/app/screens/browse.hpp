// The list of a server's open rooms, from which to pick one to join or watch.
#pragma once

#include "client/app/context.hpp"
#include "shared/transport/address.hpp"

namespace wingmate::app {

void open_browse(Context& context, const transport::Address& server);

}  // namespace wingmate::app
