#include "shared/reach/stun.hpp"

#include <sodium.h>

#include <algorithm>

#include "shared/reach/ip_kinds.hpp"

namespace wingmate::reach {
namespace {

constexpr std::size_t kStunHeaderBytes = 20;
constexpr std::size_t kAttributeHeaderBytes = 4;
constexpr std::array<std::uint8_t, 4> kCookie{0x21, 0x12, 0xA4, 0x42};
constexpr std::uint8_t kBindingRequest = 0x01;
constexpr std::uint16_t kBindingSuccess = 0x0101;
constexpr std::uint16_t kXorMappedAddress = 0x0020;
constexpr std::size_t kIpv4ValueBytes = 8;
constexpr std::uint8_t kIpv4Family = 1;

constexpr Duration kFirstResendWait = std::chrono::milliseconds(250);

std::uint16_t big_endian_at(ByteView bytes, std::size_t at) {
  return static_cast<std::uint16_t>(bytes[at] << 8 | bytes[at + 1]);
}

std::optional<SocketAddress> unmask_address(ByteView value) {
  if (value.size() != kIpv4ValueBytes || value[1] != kIpv4Family) return std::nullopt;
  Ip::V4 ip{};
  std::ranges::transform(value.subspan(4), kCookie, ip.begin(), std::bit_xor<std::uint8_t>{});
  const auto port = static_cast<std::uint16_t>(big_endian_at(value, 2) ^ big_endian_at(kCookie, 0));
  return SocketAddress{Ip::from_v4(ip), port};
}

}  // namespace

Bytes stun_request(const StunId& id) {
  Bytes request(kStunHeaderBytes);
  request[1] = kBindingRequest;
  std::ranges::copy(id, std::ranges::copy(kCookie, request.begin() + 4).out);
  return request;
}

std::optional<SocketAddress> read_stun_answer(ByteView datagram, const StunId& id) {
  if (datagram.size() < kStunHeaderBytes || big_endian_at(datagram, 0) != kBindingSuccess)
    return std::nullopt;
  ByteView rest = datagram.subspan(kStunHeaderBytes);
  const bool ours = std::ranges::equal(datagram.subspan(4, kCookie.size()), kCookie) &&
                    std::ranges::equal(datagram.subspan(8, id.size()), id);
  if (!ours || big_endian_at(datagram, 2) != rest.size()) return std::nullopt;
  while (rest.size() >= kAttributeHeaderBytes) {
    const std::size_t length = big_endian_at(rest, 2);
    const std::size_t padded = kAttributeHeaderBytes + (length + 3) / 4 * 4;
    if (padded > rest.size()) break;
    if (big_endian_at(rest, 0) == kXorMappedAddress)
      return unmask_address(rest.subspan(kAttributeHeaderBytes, length));
    rest = rest.subspan(padded);
  }
  return std::nullopt;
}

void StunLookup::add_server(const SocketAddress& server) {
  if (std::ranges::find(servers_, server, &Server::address) == servers_.end()) servers_.push_back({server});
}

void StunLookup::update(Time now, const Send& send) {
  for (Server& server : servers_) {
    if (now < server.ask_at) continue;
    if (server.request) {
      server.wait = std::min(2 * server.wait, kKeepAliveEvery);
    } else {
      randombytes_buf(server.request.emplace().data(), sizeof(StunId));
      server.wait = kFirstResendWait;
    }
    server.asked_at = now;
    server.ask_at = now + server.wait;
    send(server.address, stun_request(*server.request));
  }
}

void StunLookup::hear(const SocketAddress& from, ByteView datagram) {
  const auto server = std::ranges::find(servers_, from, &Server::address);
  if (server == servers_.end() || !server->request) return;
  const std::optional<SocketAddress> address = read_stun_answer(datagram, *server->request);
  if (!address || !is_unicast(address->ip) || address->port == 0) return;
  server->saw = address;
  server->request.reset();
  server->ask_at = server->asked_at + kKeepAliveEvery;
}

std::vector<SocketAddress> StunLookup::answers() const {
  std::vector<SocketAddress> all;
  for (const Server& server : servers_) {
    if (server.saw) all.push_back(*server.saw);
  }
  return all;
}

bool StunLookup::all_answered() const { return answers().size() == servers_.size(); }

std::optional<SocketAddress> StunLookup::seen() const {
  const std::vector<SocketAddress> all = answers();
  return all.empty() ? std::nullopt : std::optional(all.front());
}

bool StunLookup::changes_ports() const {
  const std::vector<SocketAddress> all = answers();
  if (all.size() == 1) return all.front().port != own_port_;
  return std::ranges::adjacent_find(all, std::not_equal_to{}) != all.end();
}

}  // namespace wingmate::reach
