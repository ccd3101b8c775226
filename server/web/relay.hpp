// Lets a native client reach a server as a browser does, for tests and measurements.
#pragma once

#include <memory>

#include "shared/core/result.hpp"
#include "shared/transport/address.hpp"

namespace wingmate::web {

/// A UDP port on loopback. Each socket that sends to it gets a WebSocket of its own to the server.
class Relay {
 public:
  /// `server` names the web port. It waits for the name server.
  [[nodiscard]] static Result<std::unique_ptr<Relay>> start(const transport::Address& server);
  virtual ~Relay() = default;

  /// What a client calls in place of the server. It has the same room code.
  [[nodiscard]] virtual transport::Address address() const = 0;
};

}  // namespace wingmate::web
