// The two words that friends pass through their own chat: the host's invite, and the guest's reply to it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "shared/core/result.hpp"
#include "shared/system/network.hpp"
#include "shared/transport/address.hpp"
#include "shared/transport/keys.hpp"

namespace wingmate::reach {

/// Where one socket may be reached. All but the last address are IPv4.
struct Contact {
  std::optional<SocketAddress> home;    ///< On its own network.
  std::optional<SocketAddress> mapped;  ///< A port that its router has opened to all.
  std::optional<SocketAddress> seen;    ///< As a STUN server saw it.
  std::optional<SocketAddress> ipv6;
  /// Its router seems to take a new port for each destination, so `seen` holds for nobody else.
  bool changes_ports = false;

  /// Each once, the most direct first.
  [[nodiscard]] std::vector<SocketAddress> addresses() const;

  bool operator==(const Contact&) const = default;
};

/// The start of the fingerprint of a server's key. Making another key that fits takes about 2^96 tries.
using KeyPrint = std::array<std::uint8_t, 12>;
/// Tells one hosted game from another, since each has a new key. It is no secret.
using GameId = std::array<std::uint8_t, 4>;

[[nodiscard]] KeyPrint print_of(const transport::Key& key);
[[nodiscard]] GameId game_of(const KeyPrint& key);

struct Invite {
  Contact host;
  KeyPrint key{};
  std::string code;

  bool operator==(const Invite&) const = default;
};

struct Reply {
  Contact guest;
  GameId game{};

  bool operator==(const Reply&) const = default;
};

[[nodiscard]] std::string to_word(const Invite& invite);
[[nodiscard]] std::string to_word(const Reply& reply);

/// Whether `text` was meant as an invite or a reply, whole or not, rather than as a server's address.
[[nodiscard]] bool looks_like_word(std::string_view text);

/// These find their word in whatever was pasted. An invite has at least one address.
[[nodiscard]] Result<Invite> read_invite(std::string_view text);
[[nodiscard]] Result<Reply> read_reply(std::string_view text);
/// A chat may hold several replies, from several friends or to several games.
[[nodiscard]] std::vector<Contact> guests_replying_to(const GameId& game, std::string_view text);

/// Whatever a player may be asked to join.
using Destination = std::variant<transport::Address, Invite>;
[[nodiscard]] Result<Destination> parse_destination(std::string_view text);

}  // namespace wingmate::reach
