// What sessions ask of whatever carries their messages: UDP between computers, a queue within one.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "shared/core/bytes.hpp"
#include "shared/core/time.hpp"

namespace wingmate::protocol {

/// Raised whenever a message changes. Only equal versions play together. The rules have a version of their
/// own.
inline constexpr std::uint16_t kVersion = 6;
inline constexpr std::uint16_t kDefaultPort = 24680;

/// The largest message on `Channel::Fast`, and the largest of any kind from a client.
inline constexpr std::size_t kMostPacketBytes = 1100;
inline constexpr std::size_t kMostBulkBytes = 24 << 20;

enum class Channel : std::uint8_t {
  Fast,     ///< Inputs and snapshots: may be lost or reordered.
  Control,  ///< Reliable and ordered.
  Bulk,     ///< Content and full snapshots: reliable and ordered, apart from `Control`.
  Count
};

/// Why a connection ended, or never began.
enum class Closure : std::uint8_t {
  Lost,
  NoAnswer,
  UnknownHost,
  OtherVersion,
  KeyChanged,
  PasswordNeeded,
  WrongPassword,
  TooManyAttempts,
  TooManyConnections,
  Flooding,
  BadMessage,
  ServerFull,
  ServerStopping,
  RoomFull,
  NoSuchRoom,
  CodeNeeded,
  NoSpectators,
  SeatGone,
  RoomClosed,
  Removed,
  Idle,
  Left,
  ServerRestarted,
  NoSocket,
  NoPassword,
  Impostor,
  Kicked,
  Banned,
  Restarting,
  TooHeavy,
  Count
};

/// A sentence for the player: the cause, and what to do about it.
[[nodiscard]] std::string_view advice(Closure closure);
/// One word for logs and metric labels, such as "room_full".
[[nodiscard]] std::string_view label(Closure closure);

/// Names one connection to a server. Never reused while the server runs.
using PeerId = std::uint64_t;

/// Where a connection comes from.
struct PeerAddress {
  std::string host;     ///< The IPv4 address or the IPv6 /64, as text.
  bool limited = true;  ///< Whether per-address limits apply; loopback is spared by default.
};

/// A server's way out to its clients.
class ServerLink {
 public:
  virtual ~ServerLink() = default;
  virtual void send(PeerId peer, Channel channel, ByteView message) = 0;
  /// Tells the peer why. Nothing more is heard of it, not even `on_close`.
  virtual void close(PeerId peer, Closure why) = 0;
};

/// What a server hears from its clients. A handler may send and close from within these calls.
class ServerListener {
 public:
  virtual ~ServerListener() = default;
  /// The peer has the right version and password, and its traffic is encrypted.
  virtual void on_open(PeerId peer, const PeerAddress& address) = 0;
  virtual void on_message(PeerId peer, ByteView message) = 0;
  virtual void on_close(PeerId peer, Closure why) = 0;
};

/// A client's way out to its server.
class ClientLink {
 public:
  virtual ~ClientLink() = default;
  /// Starts a connection, silently dropping any earlier one. Never blocks.
  virtual void open() = 0;
  virtual void send(Channel channel, ByteView message) = 0;
  /// Tells the server why. Nothing more is heard of the connection, not even `on_close`.
  virtual void close(Closure why) = 0;
};

/// What a client hears from its server. A handler may open, send and close from within these calls.
class ClientListener {
 public:
  virtual ~ClientListener() = default;
  virtual void on_open() = 0;
  virtual void on_message(ByteView message) = 0;
  virtual void on_close(Closure why) = 0;
};

/// A client's link that its program works once a frame.
class PolledLink : public ClientLink {
 public:
  /// Handles everything that has arrived. Never blocks.
  virtual void poll(Time now, ClientListener& listener) = 0;
  /// Sets what was sent on its way.
  virtual void flush() = 0;
};

}  // namespace wingmate::protocol
