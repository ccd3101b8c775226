// Keeps a UDP port open in the home's router, from a thread of its own, so that no router can hold up a
// frame.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "shared/core/time.hpp"
#include "shared/reach/router.hpp"

namespace wingmate::reach {

/// The router's outside address and port, or why there is none.
using Mapping = Result<SocketAddress>;

/// Looks for the router in one protocol, and gives null if it does not answer.
using RouterFinder = std::function<std::unique_ptr<Router>()>;

/// NAT-PMP, which answers or fails sooner, and then UPnP.
[[nodiscard]] std::vector<RouterFinder> usual_router_finders();

class PortMapper {
 public:
  /// Also the longest that a crash leaves the port open.
  static constexpr std::chrono::seconds kLease = std::chrono::minutes(20);

  /// No router is asked for a socket that listens only on loopback or on IPv6.
  explicit PortMapper(const SocketAddress& listening,
                      std::vector<RouterFinder> finders = usual_router_finders());
  PortMapper(const PortMapper&) = delete;
  PortMapper& operator=(const PortMapper&) = delete;
  /// Has the mapping removed, and does not wait for that.
  ~PortMapper();

  /// Nothing until the first try has ended. A renewal or a later try may change it.
  [[nodiscard]] std::optional<Mapping> mapping() const;

 private:
  class Worker;
  std::shared_ptr<Worker> worker_;
};

/// For the end of the program: waits for the mappings of destroyed mappers to be removed, if routers are
/// quick.
void await_unmapping(Duration longest = std::chrono::seconds(1));

}  // namespace wingmate::reach
