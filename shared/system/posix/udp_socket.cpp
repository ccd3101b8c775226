#include "shared/system/udp_socket.hpp"

#include <netinet/udp.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "shared/system/sockaddr.hpp"

namespace wingmate {
namespace {

constexpr std::size_t kMostPerCall = 64;

/// All that a system call needs to know of one datagram, apart from its bytes.
struct Envelope {
  Sockaddr remote;
  /// A socket for both families tells of an IPv4 datagram's local address in both forms.
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo)) + CMSG_SPACE(sizeof(in_pktinfo))> control;

  msghdr header(iovec& payload) {
    return {.msg_name = &remote,
            .msg_namelen = sizeof remote,
            .msg_iov = &payload,
            .msg_iovlen = 1,
            .msg_control = control.data(),
            .msg_controllen = control.size()};
  }
};

bool set_option(std::intptr_t handle, int level, int name, int value) {
  return setsockopt(static_cast<int>(handle), level, name, &value, sizeof value) == 0;
}

template <class Info>
Info read_control(const cmsghdr& control) {
  Info info{};
  std::memcpy(&info, CMSG_DATA(&control), sizeof info);
  return info;
}

template <class Info>
void write_control(msghdr& header, int level, int type, const Info& info) {
  std::memset(header.msg_control, 0, header.msg_controllen);
  cmsghdr& control = *static_cast<cmsghdr*>(header.msg_control);
  control.cmsg_len = CMSG_LEN(sizeof info);
  control.cmsg_level = level;
  control.cmsg_type = type;
  std::memcpy(CMSG_DATA(&control), &info, sizeof info);
  header.msg_controllen = CMSG_SPACE(sizeof info);
}

/// The address to answer from, which for a broadcast is not the one that it was sent to.
Ip local_address(msghdr& header) {
  Ip local;
  for (cmsghdr* control = CMSG_FIRSTHDR(&header); control != nullptr;
       control = CMSG_NXTHDR(&header, control)) {
    if (control->cmsg_level == IPPROTO_IP && control->cmsg_type == IP_PKTINFO)
      return ip_of(read_control<in_pktinfo>(*control).ipi_spec_dst);
    if (control->cmsg_level == IPPROTO_IPV6 && control->cmsg_type == IPV6_PKTINFO) {
      const auto info = read_control<in6_pktinfo>(*control);
      if (!IN6_IS_ADDR_MULTICAST(&info.ipi6_addr)) local = ip_of(info.ipi6_addr, info.ipi6_ifindex);
    }
  }
  return local;
}

msghdr address_envelope(Envelope& envelope, const Datagram& datagram, iovec& payload, int family) {
  envelope.remote = to_sockaddr(datagram.route.remote, family);
  msghdr header = envelope.header(payload);
  header.msg_namelen = envelope.remote.size();
  const Ip& local = datagram.route.local;
  if (local.is_any()) {
    header.msg_controllen = 0;
  } else if (local.is_v4()) {
    write_control(header, IPPROTO_IP, IP_PKTINFO,
                  in_pktinfo{.ipi_spec_dst = std::bit_cast<in_addr>(local.v4())});
  } else {
    write_control(header, IPPROTO_IPV6, IPV6_PKTINFO,
                  in6_pktinfo{std::bit_cast<in6_addr>(local.bytes), local.scope});
  }
  return header;
}

/// Whether these may go as segments of one send (UDP segmentation offload). It makes a crowd of bots on one
/// port much cheaper. Some network cards refuse that, so it is only for loopback.
bool can_follow_as_segment(std::intptr_t handle, const Datagram& last, const Datagram& next) {
  constexpr std::size_t kLargestSegment = 512;
  if (next.size != last.size || next.size == 0 || next.size > kLargestSegment) return false;
  if (!next.route.local.is_any() || !next.route.remote.ip.is_loopback() || next.route != last.route)
    return false;
  // A system that lacks the offload would deliver one long datagram.
  static const bool is_known = set_option(handle, SOL_UDP, UDP_SEGMENT, 0);
  return is_known;
}

/// Adds the payload that follows the header's last one in memory.
void add_segment(msghdr& header) {
  if (header.msg_iovlen++ > 1) return;
  header.msg_controllen = CMSG_SPACE(sizeof(std::uint16_t));
  write_control(header, SOL_UDP, UDP_SEGMENT, static_cast<std::uint16_t>(header.msg_iov->iov_len));
}

void send_all(std::intptr_t handle, std::span<mmsghdr> headers) {
  while (!headers.empty()) {
    // The call stops at a datagram that cannot go, and fails only if that is the first.
    const int sent = sendmmsg(static_cast<int>(handle), headers.data(), headers.size(), 0);
    headers = headers.subspan(std::max(sent, 1));
  }
}

}  // namespace

tl::expected<UdpSocket, std::errc> UdpSocket::open(const SocketAddress& at) {
  const int family = family_of(at.ip);
  const int handle = ::socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  if (handle < 0 && errno == EAFNOSUPPORT && at.ip == Ip{}) return open({Ip::from_v4({}), at.port});
  if (handle < 0) return tl::unexpected(std::errc{errno});
  UdpSocket socket{handle};
  set_option(handle, SOL_SOCKET, SO_BROADCAST, 1);
  set_option(handle, IPPROTO_IP, IP_PKTINFO, 1);
  if (family == AF_INET6) {
    set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    set_option(handle, IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
  }
  Sockaddr own = to_sockaddr(at, family);
  socklen_t size = own.size();
  if (bind(handle, &own.any, size) != 0 || getsockname(handle, &own.any, &size) != 0)
    return tl::unexpected(std::errc{errno});
  socket.address_ = from_sockaddr(own.any);
  return socket;
}

UdpSocket::~UdpSocket() {
  if (handle_ != kNoHandle) close(static_cast<int>(handle_));
}

void UdpSocket::set_buffer_bytes(int bytes) const {
  set_option(handle_, SOL_SOCKET, SO_RCVBUF, bytes);
  set_option(handle_, SOL_SOCKET, SO_SNDBUF, bytes);
}

std::size_t UdpSocket::receive(std::span<Datagram> batch) const {
  std::array<Envelope, kMostPerCall> envelopes;
  std::array<iovec, kMostPerCall> payloads;
  std::array<mmsghdr, kMostPerCall> headers;
  std::size_t filled = 0;
  while (filled < batch.size()) {
    const std::span<Datagram> part = batch.subspan(filled, std::min(batch.size() - filled, kMostPerCall));
    for (std::size_t index = 0; index < part.size(); ++index) {
      payloads[index] = {part[index].buffer.data(), Datagram::kCapacity};
      headers[index] = {envelopes[index].header(payloads[index])};
    }
    const std::size_t count =
        std::max(recvmmsg(static_cast<int>(handle_), headers.data(), part.size(), 0, nullptr), 0);
    for (std::size_t index = 0; index < count; ++index) {
      msghdr& header = headers[index].msg_hdr;
      part[index].route = {from_sockaddr(envelopes[index].remote.any), local_address(header)};
      part[index].size = (header.msg_flags & MSG_TRUNC) != 0 ? 0 : headers[index].msg_len;
    }
    filled += count;
    if (count < part.size()) break;
  }
  return filled;
}

void UdpSocket::send(std::span<const Datagram> batch) const {
  std::array<Envelope, kMostPerCall> envelopes;
  std::array<iovec, kMostPerCall> payloads;
  std::array<mmsghdr, kMostPerCall> headers;
  while (!batch.empty()) {
    const std::span<const Datagram> part = batch.first(std::min(batch.size(), kMostPerCall));
    std::size_t count = 0;
    for (std::size_t index = 0; index < part.size(); ++index) {
      const Datagram& datagram = part[index];
      if (!reaches(datagram.route.remote.ip)) continue;
      payloads[index] = {const_cast<std::uint8_t*>(datagram.buffer.data()), datagram.size};
      if (count > 0 && can_follow_as_segment(handle_, part[index - 1], datagram)) {
        add_segment(headers[count - 1].msg_hdr);
      } else {
        headers[count++] = {
            address_envelope(envelopes[index], datagram, payloads[index], family_of(address_.ip))};
      }
    }
    send_all(handle_, {headers.data(), count});
    batch = batch.subspan(part.size());
  }
}

void UdpSocket::wait(Duration timeout) const {
  pollfd watched{.fd = static_cast<int>(handle_), .events = POLLIN};
  const auto whole = std::chrono::ceil<std::chrono::milliseconds>(std::max(timeout, Duration::zero()));
  poll(&watched, 1, static_cast<int>(whole.count()));
}

}  // namespace wingmate
