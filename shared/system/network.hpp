// The networks that this machine is on.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace wingmate {

/// An IPv4 address, in network byte order.
using Ip = std::uint32_t;

struct NetworkInterface {
  Ip address = 0;
  std::optional<Ip> broadcast;
};

/// One for each address of each interface that is up, loopback apart.
[[nodiscard]] std::vector<NetworkInterface> network_interfaces();

}  // namespace wingmate
