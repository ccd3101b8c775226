// The status query: one datagram each way on the game port, with no connection.
//
// The query is padded to outweigh any reply, so a server is of no use for amplifying traffic. Neither
// is encrypted, and the format is the same in every protocol version.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "shared/protocol/link.hpp"

namespace wingmate::transport {

inline constexpr std::size_t kMostServerNameCharacters = 40;

struct Status {
  std::string name;
  std::string version = WINGMATE_VERSION;
  std::uint16_t protocol = protocol::kVersion;
  std::uint32_t rooms = 0;
  std::uint32_t players = 0;
  bool needs_password = false;

  bool operator==(const Status&) const = default;
  void serialize(auto& archive) { archive(name, version, protocol, rooms, players, needs_password); }
};

struct StatusReply {
  std::uint64_t token = 0;  ///< Copied from the query.
  Status status;

  void serialize(auto& archive) { archive(token, status); }
};

[[nodiscard]] Bytes status_query(std::uint64_t token);
/// The token, if `datagram` is a status query.
[[nodiscard]] std::optional<std::uint64_t> read_status_query(ByteView datagram);

[[nodiscard]] Bytes status_reply(StatusReply reply);
/// Its text is safe to show.
[[nodiscard]] std::optional<StatusReply> read_status_reply(ByteView datagram);

}  // namespace wingmate::transport
