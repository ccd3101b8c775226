#include "shared/transport/network.hpp"

#include <enet/enet.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <memory>
#include <thread>

namespace wingmate::transport {

namespace {

auto octets_of(Ip ip) { return std::bit_cast<std::array<std::uint8_t, sizeof ip>>(ip); }

}  // namespace

std::string ip_text(Ip ip) { return fmt::format("{}", fmt::join(octets_of(ip), ".")); }

bool is_loopback(Ip ip) { return octets_of(ip)[0] == 127; }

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
  for (const NetworkInterface& network : network_interfaces()) {
    if (network.address.is_v4()) addresses.push_back(ip_text(network.address));
  }
  return addresses;
}

std::vector<Ip> broadcast_addresses() {
  std::vector<Ip> addresses;
  for (const NetworkInterface& network : network_interfaces()) {
    if (network.broadcast) addresses.push_back(std::bit_cast<Ip>(network.broadcast->v4()));
  }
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
