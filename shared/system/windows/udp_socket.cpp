#include "shared/system/udp_socket.hpp"

#include <cstring>

#include "shared/system/sockaddr.hpp"
// It needs Winsock first.
#include <mswsock.h>

namespace wingmate {
namespace {

/// All that Winsock needs to know of one datagram. It points into itself.
struct Envelope {
  explicit Envelope(std::span<const std::uint8_t> bytes)
      : payload{static_cast<ULONG>(bytes.size()),
                reinterpret_cast<char*>(const_cast<std::uint8_t*>(bytes.data()))} {}
  Envelope(const Envelope&) = delete;

  Sockaddr remote{};
  WSABUF payload;
  alignas(WSACMSGHDR) std::array<char, 2 * WSA_CMSG_SPACE(sizeof(in6_pktinfo))> control{};
  WSAMSG header{
      &remote.any, sizeof remote, &payload, 1, {static_cast<ULONG>(control.size()), control.data()}};
};

void set_option(SOCKET handle, int level, int name, int value) {
  setsockopt(handle, level, name, reinterpret_cast<const char*>(&value), sizeof value);
}

template <class In, class Out = char>
void control_socket(SOCKET handle, DWORD code, In in, Out* out = nullptr) {
  DWORD written = 0;
  WSAIoctl(handle, code, &in, sizeof in, out, out != nullptr ? sizeof *out : 0, &written, nullptr, nullptr);
}

std::errc last_socket_error() {
  switch (WSAGetLastError()) {
    case WSAEADDRINUSE:
    case WSAEACCES:  // No port needs privileges here, so this one is reserved, or another program's alone.
      return std::errc::address_in_use;
    case WSAEADDRNOTAVAIL:
      return std::errc::address_not_available;
    case WSAEAFNOSUPPORT:
      return std::errc::address_family_not_supported;
    case WSAEMFILE:
      return std::errc::too_many_files_open;
    case WSAENOBUFS:
      return std::errc::not_enough_memory;
    default:
      return std::errc::io_error;
  }
}

template <class Info>
Info read_control(WSACMSGHDR* control) {
  Info info{};
  std::memcpy(&info, WSA_CMSG_DATA(control), sizeof info);
  return info;
}

template <class Info>
void write_control(WSAMSG& header, int level, int type, const Info& info) {
  WSACMSGHDR* control = WSA_CMSG_FIRSTHDR(&header);
  *control = {WSA_CMSG_LEN(sizeof info), level, type};
  std::memcpy(WSA_CMSG_DATA(control), &info, sizeof info);
  header.Control.len = WSA_CMSG_SPACE(sizeof info);
}

/// The address to answer from. A broadcast names none, so the system must choose.
Ip local_address(WSAMSG& header) {
  if ((header.dwFlags & (MSG_BCAST | MSG_MCAST)) != 0) return {};
  for (WSACMSGHDR* control = WSA_CMSG_FIRSTHDR(&header); control != nullptr;
       control = WSA_CMSG_NXTHDR(&header, control)) {
    if (control->cmsg_level == IPPROTO_IP && control->cmsg_type == IP_PKTINFO)
      return ip_of(read_control<in_pktinfo>(control).ipi_addr);
    if (control->cmsg_level == IPPROTO_IPV6 && control->cmsg_type == IPV6_PKTINFO) {
      const auto info = read_control<in6_pktinfo>(control);
      return ip_of(info.ipi6_addr, info.ipi6_ifindex);
    }
  }
  return {};
}

/// False if nothing is waiting.
bool receive_one(SOCKET handle, Datagram& datagram) {
  static const LPFN_WSARECVMSG receive_message = [handle] {
    LPFN_WSARECVMSG function = nullptr;
    control_socket(handle, SIO_GET_EXTENSION_FUNCTION_POINTER, GUID WSAID_WSARECVMSG, &function);
    return function;
  }();
  Envelope envelope(datagram.buffer);
  DWORD size = 0;
  const bool whole = receive_message(handle, &envelope.header, &size, nullptr, nullptr) == 0;
  if (!whole && WSAGetLastError() != WSAEMSGSIZE) return false;
  datagram.route = {from_sockaddr(envelope.remote.any), whole ? local_address(envelope.header) : Ip{}};
  datagram.size = whole ? size : 0;
  return true;
}

void send_one(SOCKET handle, const Datagram& datagram, int family) {
  Envelope envelope(datagram.bytes());
  WSAMSG& header = envelope.header;
  envelope.remote = to_sockaddr(datagram.route.remote, family);
  header.namelen = envelope.remote.size();
  const Ip& local = datagram.route.local;
  if (local.is_any()) {
    header.Control = {};
  } else if (local.is_v4()) {
    write_control(header, IPPROTO_IP, IP_PKTINFO, in_pktinfo{std::bit_cast<in_addr>(local.v4())});
  } else {
    write_control(header, IPPROTO_IPV6, IPV6_PKTINFO,
                  in6_pktinfo{std::bit_cast<in6_addr>(local.bytes), local.scope});
  }
  DWORD sent = 0;
  WSASendMsg(handle, &header, 0, &sent, nullptr, nullptr);
}

}  // namespace

tl::expected<UdpSocket, std::errc> UdpSocket::open(const SocketAddress& at) {
  const int family = family_of(at.ip);
  const SOCKET handle =
      WSASocketW(family, SOCK_DGRAM, 0, nullptr, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
  if (handle == INVALID_SOCKET) {
    if (WSAGetLastError() == WSAEAFNOSUPPORT && at.ip == Ip{}) return open({Ip::from_v4({}), at.port});
    return tl::unexpected(last_socket_error());
  }
  UdpSocket socket{static_cast<std::intptr_t>(handle)};
  control_socket(handle, FIONBIO, u_long{1});
  // Or else a datagram that found nobody, or ran out of hops, makes a later receive fail.
  constexpr DWORD kUdpNetReset = _WSAIOW(IOC_VENDOR, 15);
  for (const DWORD report : {DWORD{SIO_UDP_CONNRESET}, kUdpNetReset})
    control_socket(handle, report, BOOL{FALSE});
  // Or else another program may take the same port at one of this machine's addresses.
  set_option(handle, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, 1);
  if (family == AF_INET6) {
    set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    set_option(handle, IPPROTO_IPV6, IPV6_PKTINFO, 1);
  }
  set_option(handle, IPPROTO_IP, IP_PKTINFO, 1);
  set_option(handle, SOL_SOCKET, SO_BROADCAST, 1);
  Sockaddr own = to_sockaddr(at, family);
  socklen_t size = own.size();
  if (bind(handle, &own.any, size) != 0 || getsockname(handle, &own.any, &size) != 0)
    return tl::unexpected(last_socket_error());
  socket.address_ = from_sockaddr(own.any);
  return socket;
}

UdpSocket::~UdpSocket() {
  if (handle_ != kNoHandle) closesocket(handle_);
}

void UdpSocket::set_buffer_bytes(int bytes) const {
  set_option(handle_, SOL_SOCKET, SO_RCVBUF, bytes);
  set_option(handle_, SOL_SOCKET, SO_SNDBUF, bytes);
}

std::size_t UdpSocket::receive(std::span<Datagram> batch) const {
  std::size_t filled = 0;
  while (filled < batch.size() && receive_one(handle_, batch[filled])) ++filled;
  return filled;
}

void UdpSocket::send(std::span<const Datagram> batch) const {
  for (const Datagram& datagram : batch) {
    if (reaches(datagram.route.remote.ip)) send_one(handle_, datagram, family_of(address_.ip));
  }
}

void UdpSocket::wait(Duration timeout) const {
  WSAPOLLFD watched{.fd = static_cast<SOCKET>(handle_), .events = POLLRDNORM};
  const auto whole = std::chrono::ceil<std::chrono::milliseconds>(std::max(timeout, Duration::zero()));
  WSAPoll(&watched, 1, static_cast<int>(whole.count()));
}

}  // namespace wingmate
