#include "shared/system/network.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <memory>

namespace wingmate {
namespace {

Ip ip_of(const sockaddr* address) { return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr; }

}  // namespace

std::vector<NetworkInterface> network_interfaces() {
  std::vector<NetworkInterface> interfaces;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return interfaces;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list{first, freeifaddrs};
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    NetworkInterface& found = interfaces.emplace_back(NetworkInterface{ip_of(entry->ifa_addr)});
    // The mask is always there, whereas a broadcast address is listed only if someone set one.
    if ((entry->ifa_flags & IFF_BROADCAST) != 0) found.broadcast = found.address | ~ip_of(entry->ifa_netmask);
  }
  return interfaces;
}

}  // namespace wingmate
