#include "shared/transport/network.hpp"

#include <enet/enet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <thread>

namespace wingmate::transport {
namespace {

Ip ip_of(const sockaddr* address) { return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr; }

/// Visits each IPv4 address of each interface that is up, loopback apart.
template <class Visit>
void for_each_interface(Visit visit) {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list{first, freeifaddrs};
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
    if (usable && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) visit(*entry);
  }
}

}  // namespace

std::string ip_text(Ip ip) {
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &ip, text.data(), text.size());
}

bool is_loopback(Ip ip) { return ntohl(ip) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET; }

std::optional<Ip> resolve(const std::string& host) {
  ENetAddress address{};
  if (enet_address_set_host(&address, host.c_str()) != 0) return std::nullopt;
  return address.host;
}

Lookup::Lookup(const std::string& host) {
  std::packaged_task task{[host] { return resolve(host); }};
  answer_ = task.get_future();
  if (ENetAddress numeric{}; enet_address_set_host_ip(&numeric, host.c_str()) == 0) {
    task();
  } else {
    std::thread(std::move(task)).detach();
  }
}

bool Lookup::finished() const {
  return answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

std::vector<std::string> lan_addresses() {
  std::vector<std::string> addresses;
  for_each_interface([&](const ifaddrs& entry) { addresses.push_back(ip_text(ip_of(entry.ifa_addr))); });
  return addresses;
}

std::vector<Ip> broadcast_addresses() {
  std::vector<Ip> addresses;
  for_each_interface([&](const ifaddrs& entry) {
    // The mask is always there, whereas a broadcast address is listed only if someone set one.
    if ((entry.ifa_flags & IFF_BROADCAST) != 0)
      addresses.push_back(ip_of(entry.ifa_addr) | ~ip_of(entry.ifa_netmask));
  });
  return addresses;
}

Result<UdpSocket> UdpSocket::create() {
  UdpSocket socket{enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)};
  if (socket.descriptor_ < 0)
    return fail("cannot open a UDP socket: {}", std::generic_category().message(errno));
  enet_socket_set_option(socket.descriptor_, ENET_SOCKOPT_NONBLOCK, 1);
  enet_socket_set_option(socket.descriptor_, ENET_SOCKOPT_BROADCAST, 1);
  return socket;
}

UdpSocket::~UdpSocket() { enet_socket_destroy(descriptor_); }

void UdpSocket::send(const Datagram& datagram) const {
  const ENetAddress to{datagram.ip, datagram.port};
  const ENetBuffer buffer{const_cast<std::uint8_t*>(datagram.bytes.data()), datagram.bytes.size()};
  enet_socket_send(descriptor_, &to, &buffer, 1);
}

std::optional<Datagram> UdpSocket::receive() const {
  Bytes bytes(ENET_PROTOCOL_MAXIMUM_MTU);
  ENetAddress from{};
  ENetBuffer buffer{bytes.data(), bytes.size()};
  const int size = enet_socket_receive(descriptor_, &from, &buffer, 1);
  if (size <= 0) return std::nullopt;
  bytes.resize(size);
  return Datagram{from.host, from.port, std::move(bytes)};
}

}  // namespace wingmate::transport
