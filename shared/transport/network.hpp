// This machine's place in the network: looking up names, its own addresses, and the game's socket.
#pragma once

#include <cstdint>
#include <future>
#include <memory>
#include <string>
#include <vector>

#include "shared/core/result.hpp"
#include "shared/system/udp_socket.hpp"

namespace wingmate::transport {

/// Looks a name up in the background. Dropping it never waits for the name server.
class Lookup {
 public:
  /// :: and 0.0.0.0, which a server logs as its address, give this machine.
  explicit Lookup(const std::string& host);

  [[nodiscard]] bool finished() const;
  /// None until the look-up has finished, or if it failed.
  [[nodiscard]] std::vector<Ip> ips() const { return finished() ? answer_.get() : std::vector<Ip>{}; }

 private:
  std::shared_future<std::vector<Ip>> answer_;
};

/// The addresses at which others on the LAN or a VPN can reach this machine: IPv4, unless it has only IPv6.
[[nodiscard]] std::vector<std::string> lan_addresses();
/// The broadcast address of each network that this machine is on.
[[nodiscard]] std::vector<Ip> broadcast_addresses();

/// An endpoint's socket, which others may send on too, from any thread. Only the endpoint receives.
using SharedSocket = std::shared_ptr<const UdpSocket>;

/// Stands for every address of both families.
inline constexpr const char* kEveryAddress = "::";

/// Of a name's addresses it gives IPv4's, which most players can reach.
[[nodiscard]] Result<Ip> address_to_bind(std::string_view bind);

/// `bind` is an address of this machine, or a name for one. Port 0 takes a free one.
[[nodiscard]] Result<SharedSocket> open_socket(const std::string& bind = kEveryAddress,
                                               std::uint16_t port = 0);

}  // namespace wingmate::transport
