#include "shared/system/network.hpp"

#include <algorithm>
#include <memory>

#include "shared/system/browser.hpp"
#include "shared/system/sockaddr.hpp"

namespace wingmate {
namespace {

std::vector<Ip> addresses_of(const std::string& name, int flags) {
  std::vector<Ip> addresses;
  const addrinfo wanted{.ai_flags = flags, .ai_family = AF_UNSPEC, .ai_socktype = SOCK_DGRAM};
  addrinfo* first = nullptr;
  // Windows takes an empty name for this machine's own.
  if (name.empty() || getaddrinfo(name.c_str(), nullptr, &wanted, &first) != 0) return addresses;
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> list{first, freeaddrinfo};
  for (const addrinfo* entry = first; entry != nullptr; entry = entry->ai_next) {
    const Ip ip = from_sockaddr(*entry->ai_addr).ip;
    if (std::find(addresses.begin(), addresses.end(), ip) == addresses.end()) addresses.push_back(ip);
  }
  return addresses;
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

std::vector<Ip> resolve_host(const std::string& name) {
  // A page's socket needs no address. With this one no key is remembered, which would prove nothing about a
  // server that supplies the program too.
  if (kInBrowser) return {Ip::from_v4({127, 0, 0, 1})};
  return addresses_of(name, 0);
}

std::optional<Ip> own_address_towards(const Ip& remote) {
  constexpr std::uint16_t kDiscardPort = 9;
  const auto probe = socket(family_of(remote), SOCK_DGRAM, 0);  // If this fails, so does `connect`.
  Sockaddr address = to_sockaddr({remote, kDiscardPort}, family_of(remote));
  socklen_t size = address.size();
  const bool routed = connect(probe, &address.any, size) == 0 && getsockname(probe, &address.any, &size) == 0;
  close_socket(probe);
  return routed ? std::optional(from_sockaddr(address.any).ip) : std::nullopt;
}

}  // namespace wingmate
