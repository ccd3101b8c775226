// A page cannot send UDP. Each datagram is one message on a WebSocket to the server that the page came from,
// whatever its address says.
#include "shared/system/udp_socket.hpp"

#include <map>

#include "shared/system/web/imports.hpp"

namespace wingmate {
namespace {

/// By socket. An answer must seem to come from the address that was asked.
std::map<std::intptr_t, SocketAddress> last_asked;

}  // namespace

tl::expected<UdpSocket, std::errc> UdpSocket::open(const SocketAddress& /*at*/) {
  return UdpSocket{web_socket_open()};
}

UdpSocket::~UdpSocket() {
  if (handle_ == kNoHandle) return;
  web_socket_close(handle_);
  last_asked.erase(handle_);
}

void UdpSocket::set_buffer_bytes(int /*bytes*/) const {}

std::size_t UdpSocket::receive(std::span<Datagram> batch) const {
  std::size_t count = 0;
  for (Datagram& datagram : batch) {
    const int size = web_socket_receive(handle_, datagram.buffer.data(), Datagram::kCapacity);
    if (size < 0) break;
    datagram.route = {last_asked[handle_]};
    datagram.size = size;
    ++count;
  }
  return count;
}

void UdpSocket::send(std::span<const Datagram> batch) const {
  for (const Datagram& datagram : batch) {
    last_asked[handle_] = datagram.route.remote;
    web_socket_send(handle_, datagram.buffer.data(), datagram.size);
  }
}

void UdpSocket::wait(Duration /*timeout*/) const {}

}  // namespace wingmate
