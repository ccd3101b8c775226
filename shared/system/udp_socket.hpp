// A UDP socket for both families of IP that never blocks, and can answer from the address that was asked.
#pragma once

#include <tl/expected.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <system_error>
#include <utility>

#include "shared/core/bytes.hpp"
#include "shared/core/time.hpp"
#include "shared/system/network.hpp"

namespace wingmate {

/// The two ends of a datagram's journey, as seen from this machine.
struct Route {
  SocketAddress remote;
  /// Our address that it came to, or is to leave from. With :: the system chooses.
  Ip local;
  /// Which WebSocket it takes in place of UDP; 0 for none.
  std::uint64_t tunnel = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): misread by clang-tidy 14
  auto operator<=>(const Route&) const = default;
};

struct Datagram {
  static constexpr std::size_t kCapacity = 1472;

  Datagram() = default;
  /// Keeps no more of `payload` than fits.
  Datagram(const Route& way, ByteView payload) : route(way), size(std::min(payload.size(), kCapacity)) {
    std::copy_n(payload.begin(), size, buffer.begin());
  }

  [[nodiscard]] ByteView bytes() const { return {buffer.data(), size}; }

  Route route;
  std::size_t size = 0;
  std::array<std::uint8_t, kCapacity> buffer{};
};

class UdpSocket {
 public:
  /// At :: it takes both families, or IPv4 alone on a machine without IPv6. Port 0 takes a free one.
  /// The socket may broadcast.
  [[nodiscard]] static tl::expected<UdpSocket, std::errc> open(const SocketAddress& at = {});

  UdpSocket(UdpSocket&& other) noexcept
      : handle_(std::exchange(other.handle_, kNoHandle)), address_(other.address_) {}
  UdpSocket& operator=(UdpSocket&&) = delete;
  ~UdpSocket();

  /// Where it listens: never port 0, and 0.0.0.0 if :: was asked for and there is no IPv6.
  [[nodiscard]] const SocketAddress& address() const { return address_; }
  /// Whether `ip` is of a family that the socket takes.
  [[nodiscard]] bool reaches(const Ip& ip) const {
    return address_.ip == Ip{} || address_.ip.is_v4() == ip.is_v4();
  }

  /// Asks for this much room for waiting datagrams, each way. The system may grant less.
  void set_buffer_bytes(int bytes) const;

  /// Fills the front of `batch` with what has arrived, and returns how many: fewer than `batch` holds only
  /// if no more are waiting. A datagram over the capacity arrives empty.
  [[nodiscard]] std::size_t receive(std::span<Datagram> batch) const;
  /// A datagram that cannot go is lost, as it might be further on, and the rest are still sent.
  void send(std::span<const Datagram> batch) const;
  void send(const Datagram& datagram) const { send({&datagram, 1}); }

  /// Sleeps until a datagram or a signal arrives, or `timeout` has passed.
  void wait(Duration timeout) const;

 private:
  static constexpr std::intptr_t kNoHandle = -1;

  explicit UdpSocket(std::intptr_t handle) : handle_(handle) {}

  std::intptr_t handle_;
  SocketAddress address_;
};

}  // namespace wingmate
