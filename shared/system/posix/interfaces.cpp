#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <memory>

#include "shared/system/sockaddr.hpp"

namespace wingmate {

std::optional<Ip> own_address_towards(const Ip& remote) {
  constexpr std::uint16_t kDiscardPort = 9;
  const int probe = socket(family_of(remote), SOCK_DGRAM | SOCK_CLOEXEC, 0);
  if (probe < 0) return std::nullopt;
  Sockaddr address = to_sockaddr({remote, kDiscardPort}, family_of(remote));
  socklen_t size = address.size();
  const bool routed = connect(probe, &address.any, size) == 0 && getsockname(probe, &address.any, &size) == 0;
  close(probe);
  return routed ? std::optional(from_sockaddr(address.any).ip) : std::nullopt;
}

std::vector<NetworkInterface> network_interfaces() {
  std::vector<NetworkInterface> interfaces;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return interfaces;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list{first, freeifaddrs};
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
    const int family = entry->ifa_addr == nullptr ? AF_UNSPEC : entry->ifa_addr->sa_family;
    if (!usable || (family != AF_INET && family != AF_INET6)) continue;
    NetworkInterface& found = interfaces.emplace_back(NetworkInterface{from_sockaddr(*entry->ifa_addr).ip});
    if (family == AF_INET && (entry->ifa_flags & IFF_BROADCAST) != 0)
      found.broadcast = broadcast_address(found.address, from_sockaddr(*entry->ifa_netmask).ip);
  }
  return interfaces;
}

}  // namespace wingmate
