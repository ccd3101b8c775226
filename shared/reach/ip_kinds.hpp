// What an IP address that somebody else named may be used for.
#pragma once

#include "shared/system/network.hpp"

namespace wingmate::reach {

/// Whether it could be one other computer: not this one, a group, or one that needs an interface named.
[[nodiscard]] constexpr bool is_unicast(const Ip& ip) {
  if (!ip.is_v4()) return (ip.bytes[0] & 0xE0) == 0x20 || (ip.bytes[0] & 0xFE) == 0xFC;
  return ip.v4()[0] != 0 && ip.v4()[0] < 224 && !ip.is_loopback() && !ip.is_link_local();
}

/// Whether it is neither a home's own address nor one that a provider shares out.
[[nodiscard]] constexpr bool is_public(const Ip& ip) {
  if (!is_unicast(ip)) return false;
  if (!ip.is_v4()) return (ip.bytes[0] & 0xE0) == 0x20;
  const Ip::V4 v4 = ip.v4();
  const bool home = v4[0] == 10 || (v4[0] == 172 && (v4[1] & 0xF0) == 16) || (v4[0] == 192 && v4[1] == 168);
  const bool provider = (v4[0] == 100 && (v4[1] & 0xC0) == 64) || (v4[0] == 192 && v4[1] == 0 && v4[2] == 0);
  return !home && !provider;
}

/// Whether a game could be there. Lower ports belong to the system's services.
[[nodiscard]] constexpr bool is_plausible(const SocketAddress& address) {
  return is_unicast(address.ip) && address.port >= 1024;
}

}  // namespace wingmate::reach
