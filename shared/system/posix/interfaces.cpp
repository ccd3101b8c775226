#include <ifaddrs.h>
#include <net/if.h>

#include <memory>

#include "shared/system/sockaddr.hpp"

namespace wingmate {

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
