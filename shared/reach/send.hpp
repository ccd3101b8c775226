// How the parts that do no I/O put a datagram on the game's own socket.
#pragma once

#include <functional>

#include "shared/core/bytes.hpp"
#include "shared/system/network.hpp"

namespace wingmate::reach {

using Send = std::function<void(const SocketAddress& to, ByteView datagram)>;

}  // namespace wingmate::reach
