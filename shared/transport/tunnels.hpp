// A second way for datagrams into a server and out of it, beside its UDP socket: WebSocket is one.
#pragma once

#include <vector>

#include "shared/system/udp_socket.hpp"

namespace wingmate::transport {

/// Each datagram's `Route::tunnel` says which one it takes. Neither call waits for the network.
class Tunnels {
 public:
  virtual ~Tunnels() = default;

  /// Replaces the contents of `arrived` with what has come since the last call.
  virtual void receive(std::vector<Datagram>& arrived) = 0;
  /// A datagram that cannot go is lost, as on UDP.
  virtual void send(std::span<const Datagram> leaving) = 0;
};

}  // namespace wingmate::transport
