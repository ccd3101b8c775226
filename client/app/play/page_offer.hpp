// How a hosted game lets browsers in. The program supplies it, since a browser can open no port.
#pragma once

#include <functional>

#include "shared/protocol/web_page.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::app {

/// Opens a web port beside the game's own socket, if it can, and says where.
using PageOffer = std::function<protocol::WebPage(transport::ListenOptions&)>;

}  // namespace wingmate::app
