#include "shared/system/sockaddr.hpp"
// It declares less unless Winsock comes first.
#include <iphlpapi.h>

namespace wingmate {
namespace {

/// The first is the head of a linked list, and the rest are only room for it.
std::vector<IP_ADAPTER_ADDRESSES> list_adapters() {
  constexpr ULONG kOnlyAddresses = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> room;
  ULONG bytes = 16 << 10;
  ULONG status = ERROR_BUFFER_OVERFLOW;
  while (status == ERROR_BUFFER_OVERFLOW) {
    room.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    status = GetAdaptersAddresses(AF_UNSPEC, kOnlyAddresses, nullptr, room.data(), &bytes);
  }
  if (status != NO_ERROR) return {};
  return room;
}

NetworkInterface interface_at(const IP_ADAPTER_UNICAST_ADDRESS& entry) {
  NetworkInterface found{from_sockaddr(*entry.Address.lpSockaddr).ip};
  // A point-to-point link has a prefix of 31 or 32 bits, and no broadcast address.
  if (ULONG mask = 0; found.address.is_v4() && entry.OnLinkPrefixLength < 31 &&
                      ConvertLengthToIpv4Mask(entry.OnLinkPrefixLength, &mask) == NO_ERROR) {
    found.broadcast = broadcast_address(found.address, ip_of(std::bit_cast<in_addr>(mask)));
  }
  return found;
}

}  // namespace

std::vector<NetworkInterface> network_interfaces() {
  std::vector<NetworkInterface> interfaces;
  const std::vector<IP_ADAPTER_ADDRESSES> adapters = list_adapters();
  if (adapters.empty()) return interfaces;
  for (const auto* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next)
      interfaces.push_back(interface_at(*entry));
  }
  return interfaces;
}

}  // namespace wingmate
