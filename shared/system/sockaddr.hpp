// Our addresses in the form that the sockets API takes, and back.
#pragma once

#ifdef _WIN32
#include "shared/system/windows/winsock.hpp"
#else
#include "shared/system/posix/sockets.hpp"
#endif

#include <bit>

#include "shared/system/network.hpp"

namespace wingmate {

union Sockaddr {
  sockaddr_in6 v6;
  sockaddr_in v4;
  sockaddr any;

  [[nodiscard]] socklen_t size() const { return any.sa_family == AF_INET ? sizeof v4 : sizeof v6; }
};

/// `AF_INET6` takes both families, and `AF_INET` only IPv4.
inline Sockaddr to_sockaddr(const SocketAddress& address, int family) {
  Sockaddr out{};
  if (family == AF_INET) {
    out.v4 = {.sin_family = AF_INET,
              .sin_port = htons(address.port),
              .sin_addr = std::bit_cast<in_addr>(address.ip.v4())};
  } else {
    out.v6 = {.sin6_family = AF_INET6,
              .sin6_port = htons(address.port),
              .sin6_addr = std::bit_cast<in6_addr>(address.ip.bytes),
              .sin6_scope_id = address.ip.scope};
  }
  return out;
}

inline Ip ip_of(in_addr address) { return Ip::from_v4(std::bit_cast<Ip::V4>(address)); }
inline Ip ip_of(const in6_addr& address, std::uint32_t scope) {
  Ip ip{std::bit_cast<decltype(Ip::bytes)>(address)};
  if (!ip.is_v4() && ip.is_link_local()) ip.scope = scope;
  return ip;
}

/// `address` must be of one of the two families.
inline SocketAddress from_sockaddr(const sockaddr& address) {
  if (address.sa_family == AF_INET) {
    const auto& v4 = reinterpret_cast<const sockaddr_in&>(address);
    return {ip_of(v4.sin_addr), ntohs(v4.sin_port)};
  }
  const auto& v6 = reinterpret_cast<const sockaddr_in6&>(address);
  return {ip_of(v6.sin6_addr, v6.sin6_scope_id), ntohs(v6.sin6_port)};
}

inline int family_of(const Ip& ip) { return ip.is_v4() ? AF_INET : AF_INET6; }

/// The mask is always there, whereas a broadcast address is listed only if someone set one.
inline Ip broadcast_address(const Ip& address, const Ip& mask) {
  Ip::V4 broadcast = address.v4();
  for (std::size_t at = 0; at < broadcast.size(); ++at) broadcast[at] |= ~mask.v4()[at];
  return Ip::from_v4(broadcast);
}

}  // namespace wingmate
