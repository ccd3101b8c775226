// The home's router, as something that opens UDP ports on request. Every call blocks.
#pragma once

#include <chrono>
#include <memory>

#include "shared/core/result.hpp"
#include "shared/system/network.hpp"

namespace wingmate::reach {

/// What the router says that it granted. None of it has been checked.
struct Lease {
  std::uint16_t outside_port = 0;
  std::chrono::seconds length{};
};

class Router {
 public:
  virtual ~Router() = default;

  [[nodiscard]] virtual Result<Ip> outside_ip() = 0;
  /// Makes or renews a mapping to this computer's `port`. It takes another outside port if that one is taken.
  [[nodiscard]] virtual Result<Lease> map(std::uint16_t port, const Lease& wanted) = 0;
  virtual void unmap(std::uint16_t port, std::uint16_t outside_port) = 0;
};

/// The router of the default IPv4 route. Nothing is sent to find it.
[[nodiscard]] std::optional<Ip> default_gateway();

/// Null if the gateway does not answer in that protocol.
[[nodiscard]] std::unique_ptr<Router> find_natpmp_router(const Ip& gateway);
[[nodiscard]] std::unique_ptr<Router> find_upnp_router(const Ip& gateway);

}  // namespace wingmate::reach
