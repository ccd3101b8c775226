// IP addresses of both families, the names that stand for them, and the networks that this machine is on.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wingmate {

/// An IPv6 address, or an IPv4 one in its mapped form, ::ffff:A.B.C.D. The default is ::.
struct Ip {
  using V4 = std::array<std::uint8_t, 4>;

  std::array<std::uint8_t, 16> bytes{};  ///< In network order.
  std::uint32_t scope = 0;               ///< The interface's number, for a link-local IPv6 address.

  [[nodiscard]] static constexpr Ip from_v4(V4 v4) {
    return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, v4[0], v4[1], v4[2], v4[3]}};
  }
  [[nodiscard]] constexpr V4 v4() const { return {bytes[12], bytes[13], bytes[14], bytes[15]}; }
  [[nodiscard]] constexpr bool is_v4() const { return *this == from_v4(v4()); }

  /// Whether it is :: or 0.0.0.0, which stand for all of this machine's addresses.
  [[nodiscard]] constexpr bool is_any() const { return *this == Ip{} || *this == from_v4({}); }
  [[nodiscard]] constexpr bool is_loopback() const {
    return is_v4() ? v4()[0] == 127 : *this == Ip{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};
  }
  [[nodiscard]] constexpr bool is_link_local() const {
    return is_v4() ? v4()[0] == 169 && v4()[1] == 254 : bytes[0] == 0xFE && (bytes[1] & 0xC0) == 0x80;
  }

  // NOLINTNEXTLINE(modernize-use-nullptr): misread by clang-tidy 14
  auto operator<=>(const Ip&) const = default;
};

/// One end of a UDP conversation.
struct SocketAddress {
  Ip ip;
  std::uint16_t port = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): misread by clang-tidy 14
  auto operator<=>(const SocketAddress&) const = default;
};

/// As 192.0.2.1, 2001:db8::1 or fe80::1%2.
[[nodiscard]] std::string ip_text(const Ip& ip);
/// Reads what `ip_text` writes. Never asks a name server.
[[nodiscard]] std::optional<Ip> parse_ip(const std::string& text);

/// Every address of a name, in the order that the system prefers; none if it is unknown. Blocks.
[[nodiscard]] std::vector<Ip> resolve_host(const std::string& name);

/// The address of ours that a datagram to `remote` would leave from, if there is a route. Nothing is sent.
[[nodiscard]] std::optional<Ip> own_address_towards(const Ip& remote);
/// No machine has this address, so the route towards it is the default one.
inline constexpr Ip kFarV4 = Ip::from_v4({203, 0, 113, 1});

struct NetworkInterface {
  Ip address;
  std::optional<Ip> broadcast;  ///< Only IPv4 has one.
};

/// One for each address of each interface that is up, loopback apart.
[[nodiscard]] std::vector<NetworkInterface> network_interfaces();

}  // namespace wingmate
