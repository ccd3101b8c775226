// This machine's place in the network: names, interfaces and plain UDP sockets. IPv4 only, as ENet is.
#pragma once

#include <cstdint>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "shared/core/bytes.hpp"
#include "shared/core/result.hpp"
#include "shared/system/network.hpp"

namespace wingmate::transport {

/// An IPv4 address as ENet holds it, in network byte order.
using Ip = std::uint32_t;

[[nodiscard]] std::string ip_text(Ip ip);
[[nodiscard]] bool is_loopback(Ip ip);

/// Blocks while a name is looked up.
[[nodiscard]] std::optional<Ip> resolve(const std::string& host);

/// Looks a name up in the background. Dropping it never waits for the name server.
class Lookup {
 public:
  explicit Lookup(const std::string& host);

  [[nodiscard]] bool finished() const;
  /// Nothing until the look-up has finished, or if it failed.
  [[nodiscard]] std::optional<Ip> ip() const { return finished() ? answer_.get() : std::nullopt; }

 private:
  std::shared_future<std::optional<Ip>> answer_;
};

/// The addresses at which others on the LAN or a VPN can reach this machine.
[[nodiscard]] std::vector<std::string> lan_addresses();
/// The broadcast address of each network that this machine is on.
[[nodiscard]] std::vector<Ip> broadcast_addresses();

struct Datagram {
  Ip ip = 0;
  std::uint16_t port = 0;
  Bytes bytes;
};

/// A socket on a free port that never blocks, and may broadcast.
class UdpSocket {
 public:
  [[nodiscard]] static Result<UdpSocket> create();
  UdpSocket(UdpSocket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  ~UdpSocket();

  void send(const Datagram& datagram) const;
  [[nodiscard]] std::optional<Datagram> receive() const;

 private:
  explicit UdpSocket(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace wingmate::transport
