#include "shared/system/network.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <algorithm>
#include <memory>

#include "shared/system/posix/sockaddr.hpp"

namespace wingmate {
namespace {

std::vector<Ip> addresses_of(const std::string& name, int flags) {
  std::vector<Ip> addresses;
  const addrinfo wanted{.ai_flags = flags, .ai_family = AF_UNSPEC, .ai_socktype = SOCK_DGRAM};
  addrinfo* first = nullptr;
  if (getaddrinfo(name.c_str(), nullptr, &wanted, &first) != 0) return addresses;
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> list{first, freeaddrinfo};
  for (const addrinfo* entry = first; entry != nullptr; entry = entry->ai_next) {
    const Ip ip = from_sockaddr(*entry->ai_addr).ip;
    if (std::find(addresses.begin(), addresses.end(), ip) == addresses.end()) addresses.push_back(ip);
  }
  return addresses;
}

/// The mask is always there, whereas a broadcast address is listed only if someone set one.
Ip broadcast_address(const Ip& address, const Ip& mask) {
  Ip::V4 broadcast = address.v4();
  for (std::size_t at = 0; at < broadcast.size(); ++at) broadcast[at] |= ~mask.v4()[at];
  return Ip::from_v4(broadcast);
}

}  // namespace

std::string ip_text(const Ip& ip) {
  const Sockaddr address = to_sockaddr({{ip.bytes}}, family_of(ip));
  std::array<char, INET6_ADDRSTRLEN> text{};
  getnameinfo(&address.any, address.size(), text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
  return ip.scope == 0 ? text.data() : text.data() + ('%' + std::to_string(ip.scope));
}

std::optional<Ip> parse_ip(const std::string& text) {
  const std::vector<Ip> addresses = addresses_of(text, AI_NUMERICHOST);
  return addresses.empty() ? std::nullopt : std::optional(addresses.front());
}

std::vector<Ip> resolve_host(const std::string& name) { return addresses_of(name, 0); }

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
