#include "shared/transport/status.hpp"

#include <algorithm>
#include <array>

#include "shared/core/archive.hpp"
#include "shared/core/text.hpp"

namespace wingmate::transport {
namespace {

using StatusMark = std::array<std::uint8_t, 8>;
constexpr StatusMark kQueryMark{0xFF, 0xFF, 'w', 'i', 'n', 'g', 'm', '?'};
constexpr StatusMark kReplyMark{0xFF, 0xFF, 'w', 'i', 'n', 'g', 'm', '!'};
constexpr std::size_t kQueryBytes = 272;
constexpr std::size_t kMostVersionCharacters = 16;

bool has_mark(ByteView datagram, const StatusMark& mark) {
  return datagram.size() >= mark.size() && std::equal(mark.begin(), mark.end(), datagram.begin());
}

void make_printable(Status& status) {
  status.name = printable(status.name, kMostServerNameCharacters);
  status.version = printable(status.version, kMostVersionCharacters);
}

}  // namespace

Bytes status_query(std::uint64_t token) {
  Bytes query(kQueryBytes);
  std::memcpy(query.data(), kQueryMark.data(), sizeof(StatusMark));
  std::memcpy(query.data() + sizeof(StatusMark), &token, sizeof token);
  return query;
}

std::optional<std::uint64_t> read_status_query(ByteView datagram) {
  if (datagram.size() != kQueryBytes || !has_mark(datagram, kQueryMark)) return std::nullopt;
  std::uint64_t token = 0;
  std::memcpy(&token, datagram.data() + sizeof(StatusMark), sizeof token);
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
  auto reply = decode<StatusReply>(datagram.subspan(sizeof(StatusMark)));
  if (!reply) return std::nullopt;
  make_printable(reply->status);
  return *reply;
}

}  // namespace wingmate::transport
