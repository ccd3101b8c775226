// Where a game is, as people type or paste it: HOST[:PORT][/CODE], where HOST may be [IPV6].
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "shared/core/result.hpp"
#include "shared/protocol/link.hpp"
#include "shared/system/network.hpp"

namespace wingmate::transport {

struct Address {
  std::string host;  ///< A name or an IP address, in lower case and without brackets.
  std::uint16_t port = protocol::kDefaultPort;
  std::string code;  ///< In upper case; empty for the public rooms.

  bool operator==(const Address&) const = default;
};

/// Forgives stray spaces and any letter case.
[[nodiscard]] Result<Address> parse_address(std::string_view text);

/// HOST:PORT, and /CODE if there is one.
[[nodiscard]] std::string to_string(const Address& address);
[[nodiscard]] std::string to_string(const SocketAddress& address);

}  // namespace wingmate::transport
