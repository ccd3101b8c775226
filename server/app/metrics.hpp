// Serves the server's readings to Prometheus, on threads of its own.
#pragma once

#include <memory>
#include <string>

#include "server/runtime/network_server.hpp"

namespace wingmate::server {

class Metrics {
 public:
  /// Port 0 takes a free one.
  [[nodiscard]] static Result<std::unique_ptr<Metrics>> serve(const std::string& bind, std::uint16_t port);
  virtual ~Metrics() = default;

  /// Costs one small copy, however slow a scraper is.
  virtual void publish(const Readings& readings) = 0;
  [[nodiscard]] virtual std::uint16_t port() const = 0;
};

}  // namespace wingmate::server
