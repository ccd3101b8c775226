// Serves the server's readings to Prometheus, and its health to an orchestrator, on a thread of its own.
#pragma once

#include <mutex>
#include <string>

#include "server/runtime/network_server.hpp"
#include "server/web/text_port.hpp"

namespace wingmate::server {

class Metrics {
 public:
  /// Port 0 takes a free one. Gives where it listens.
  [[nodiscard]] Result<SocketAddress> serve(const std::string& bind, std::uint16_t port);

  /// Costs one small copy, however slow a scraper is. It is also the sign of life.
  void publish(const Readings& readings, Time now);
  [[nodiscard]] web::TextReply answer(std::string_view path, Time now) const;

 private:
  mutable std::mutex mutex_;
  Readings readings_;
  Time published_at_ = Clock::now();
  web::TextPort port_;
};

}  // namespace wingmate::server
