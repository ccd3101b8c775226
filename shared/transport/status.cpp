#include "shared/transport/status.hpp"

#include <algorithm>
#include <array>

#include "shared/core/archive.hpp"
#include "shared/core/text.hpp"

namespace wingmate::transport {
namespace {

/// To ENet these are compressed datagrams, which it never gets from us.
using Mark = std::array<std::uint8_t, 8>;
constexpr Mark kQueryMark{0xFF, 0xFF, 'w', 'i', 'n', 'g', 'm', '?'};
constexpr Mark kReplyMark{0xFF, 0xFF, 'w', 'i', 'n', 'g', 'm', '!'};
constexpr std::size_t kQueryBytes = 272;
constexpr std::size_t kMostVersionCharacters = 16;

bool has_mark(ByteView datagram, const Mark& mark) {
  return datagram.size() >= mark.size() && std::equal(mark.begin(), mark.end(), datagram.begin());
}

void make_printable(Status& status) {
  status.name = printable(status.name, kMostServerNameCharacters);
  status.version = printable(status.version, kMostVersionCharacters);
}

}  // namespace

Bytes status_query(std::uint64_t token) {
  Bytes query(kQueryBytes);
  std::memcpy(query.data(), kQueryMark.data(), sizeof(Mark));
  std::memcpy(query.data() + sizeof(Mark), &token, sizeof token);
  return query;
}

std::optional<std::uint64_t> read_status_query(ByteView datagram) {
  if (datagram.size() != kQueryBytes || !has_mark(datagram, kQueryMark)) return std::nullopt;
  std::uint64_t token = 0;
  std::memcpy(&token, datagram.data() + sizeof(Mark), sizeof token);
  return token;
}

Bytes status_reply(StatusReply reply) {
  make_printable(reply.status);
  Bytes datagram(kReplyMark.begin(), kReplyMark.end());
  Writer{datagram}(reply);
  return datagram;
}

std::optional<StatusReply> read_status_reply(ByteView datagram) {
  if (!has_mark(datagram, kReplyMark)) return std::nullopt;
  auto reply = decode<StatusReply>(datagram.subspan(sizeof(Mark)));
  if (!reply) return std::nullopt;
  make_printable(reply->status);
  return *reply;
}

}  // namespace wingmate::transport
