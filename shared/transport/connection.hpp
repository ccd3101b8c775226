// One ENet peer as a carrier of encrypted messages; the same on both sides. Private to the transport.
//
// Reliable messages are cut into chunks here, and a short chunk ends a message. Unlike ENet's own
// fragments, chunks let `Control` overtake a long download, and take no memory until they arrive.
#pragma once

#include <array>
#include <list>
#include <optional>

#include "shared/transport/cipher.hpp"
#include "shared/transport/host.hpp"

namespace wingmate::transport {

inline constexpr std::size_t kChunkBytes = 1216;
inline constexpr std::size_t kMostSealedBytes = kChunkBytes + Cipher::overhead(protocol::Channel::Control);
inline constexpr auto kShortestResendWait = std::chrono::milliseconds(250);

class Connection {
 public:
  Connection(ENetPeer& peer, Time now, std::size_t most_incoming_bytes);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { enet_peer_reset(&peer_); }

  /// For the handshake, before `secure`.
  void send_in_clear(ByteView message);
  void secure(const Cipher& cipher) { cipher_ = cipher; }

  void send(protocol::Channel channel, ByteView message);
  [[nodiscard]] bool has_backlog() const { return backlog_bytes_ > 0; }
  /// Hands ENet as much of the backlog as may be in flight.
  void send_backlog();

  /// The message that `packet` completes, if any. It lasts as long as `packet`, or until the next call.
  [[nodiscard]] std::optional<ByteView> receive(protocol::Channel channel, std::span<std::uint8_t> packet);

  /// Call every `kWatchInterval`. Returns the bytes that have arrived since the last call.
  std::size_t watch(Time now);
  /// Why the connection cannot go on, if so.
  [[nodiscard]] std::optional<protocol::Closure> fault() const { return fault_; }

  /// Drops whatever is unsent and tells the other side why: at once, and again while the host is polled.
  void close(protocol::Closure why);

 private:
  struct Stream {
    std::list<Bytes> backlog;
    std::size_t sent_of_first = 0;
    Bytes arriving;
  };

  Stream& stream(protocol::Channel channel) { return channel == protocol::Channel::Bulk ? bulk_ : control_; }
  void send_backlog(protocol::Channel channel, std::size_t window_bytes);
  void send_sealed(protocol::Channel channel, ByteView message);
  void hand_to_enet(protocol::Channel channel, ENetPacket* packet);

  ENetPeer& peer_;
  std::optional<protocol::Closure> fault_;
  std::optional<Cipher> cipher_;
  std::size_t most_incoming_bytes_;
  std::size_t backlog_bytes_ = 0;
  std::size_t in_flight_bytes_ = 0;
  Stream control_;
  Stream bulk_;
  Bytes assembled_;

  Time heard_at_;
  Time acknowledged_at_;
  std::uint32_t bytes_heard_ = 0;
  std::uint32_t last_acknowledgement_ = 0;
};

}  // namespace wingmate::transport
