// What a connection to the web port may cost before it is cut off. docs/hosting.md lists these.
#pragma once

#include "shared/core/rate_limit.hpp"

namespace wingmate::web {

struct Limits {
  /// For a whole request, for each piece of a reply, and for a WebSocket's next message each way.
  Duration patience = std::chrono::seconds(15);
  std::size_t most_request_bytes = 8192;
  std::size_t most_connections = 4096;
  /// A browser fetches the page on several connections at once.
  std::size_t connections_per_player = 4;
  /// Well above the transport's own limit, which tells a player why. This one stops those who never join.
  RateLimit messages{3000, std::chrono::milliseconds(1)};
  /// Datagrams that wait for one WebSocket. More are lost, as they would be in a router.
  std::size_t most_queued = 256;
};

}  // namespace wingmate::web
