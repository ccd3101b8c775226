#include "shared/transport/network.hpp"

#include <algorithm>
#include <thread>

#include "shared/core/text.hpp"
#include "shared/system/browser.hpp"
#include "shared/transport/address.hpp"

namespace wingmate::transport {
namespace {

constexpr std::size_t kMostAddressesOfName = 16;
/// A tick's inputs wait here, or a frame's part of a download. Linux grants at most net.core.rmem_max and
/// wmem_max.
constexpr int kSocketBufferBytes = 4 << 20;

std::vector<Ip> addresses_to_call(const std::string& host) {
  std::vector<Ip> ips = resolve_host(host);
  ips.resize(std::min(ips.size(), kMostAddressesOfName));
  std::replace_if(ips.begin(), ips.end(), std::mem_fn(&Ip::is_any), Ip::from_v4({127, 0, 0, 1}));
  return ips;
}

std::string explain_bind_failure(std::errc cause) {
  switch (cause) {
    case std::errc::address_in_use:
      return "the port is in use. Stop the program that has it, or choose another with --port";
    case std::errc::address_not_available:
    case std::errc::address_family_not_supported:
      return "that is not an address of this machine. Use :: for all of them";
    case std::errc::permission_denied:
      return "permission denied. Choose a port above 1023";
    default:
      return std::make_error_code(cause).message();
  }
}

}  // namespace

Lookup::Lookup(const std::string& host) {
  std::packaged_task task{[host] { return addresses_to_call(host); }};
  answer_ = task.get_future();
  if (kInBrowser || host.empty() || parse_ip(host)) {
    task();
  } else {
    std::thread(std::move(task)).detach();
  }
}

bool Lookup::finished() const {
  return answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

std::vector<std::string> lan_addresses() {
  std::vector<std::string> v4;
  std::vector<std::string> v6;
  for (const NetworkInterface& network : network_interfaces()) {
    const Ip& ip = network.address;
    if (ip.is_v4() || !ip.is_link_local()) (ip.is_v4() ? v4 : v6).push_back(ip_text(ip));
  }
  // Virtual machines and VPNs have adapters too. A friend is most likely on the one that leads outside.
  if (const std::optional<Ip> usual = own_address_towards(kFarV4))
    std::stable_partition(v4.begin(), v4.end(),
                          [&](const std::string& address) { return address == ip_text(*usual); });
  return v4.empty() ? v6 : v4;
}

std::vector<Ip> broadcast_addresses() {
  std::vector<Ip> addresses;
  for (const NetworkInterface& network : network_interfaces()) {
    if (network.broadcast) addresses.push_back(*network.broadcast);
  }
  return addresses;
}

Result<Ip> address_to_bind(std::string_view bind) {
  const bool bracketed = bind.starts_with('[') && bind.ends_with(']');
  std::vector<Ip> ips = resolve_host(std::string(bracketed ? bind.substr(1, bind.size() - 2) : bind));
  if (ips.empty())
    return fail("cannot listen on \"{}\": it is not an IP address or a known name", printable(bind, 80));
  std::stable_partition(ips.begin(), ips.end(), std::mem_fn(&Ip::is_v4));
  return ips.front();
}

Result<SharedSocket> open_socket(const std::string& bind, std::uint16_t port) {
  const Result<Ip> ip = address_to_bind(bind);
  if (!ip) return tl::unexpected(ip.error());
  auto socket = UdpSocket::open({*ip, port});
  if (!socket) {
    return fail("cannot listen on UDP {}: {}", to_string(SocketAddress{*ip, port}),
                explain_bind_failure(socket.error()));
  }
  socket->set_buffer_bytes(kSocketBufferBytes);
  return std::make_shared<const UdpSocket>(std::move(*socket));
}

}  // namespace wingmate::transport
