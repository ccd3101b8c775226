// One end of a connection whose keys are agreed; the same on both sides. Private to the transport.
//
// Messages go through ENet, whose datagrams are then sealed whole. A `Fast` one is a datagram by itself, at
// once.
#pragma once

#include <memory>
#include <optional>

#include "shared/transport/batched_socket.hpp"
#include "shared/transport/cipher.hpp"
#include "shared/transport/reliable_channels.hpp"

namespace wingmate::transport {

/// A connection that has nothing else to say shows this often that it is alive.
inline constexpr Duration kKeepAliveInterval = std::chrono::milliseconds(300);

class Connection {
 public:
  Connection(BatchedSocket& socket, const Route& route, const Cipher& cipher, Time now)
      : socket_(socket), route_(route), cipher_(cipher), heard_at_(now) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// Decrypts in place. Gives nothing unless the other side sent it, and this is its first arrival.
  [[nodiscard]] std::optional<Opened> open(Datagram& datagram, Time now);
  void send_sealed(Cargo cargo, ByteView payload = {});
  /// Several times over, since the program may be about to exit.
  void say_goodbye(protocol::Closure why);

  /// Ends the handshake. Until then nothing below may be called.
  void start(StreamLimits sending, StreamLimits receiving, Duration round_trip);
  void send(protocol::Channel channel, ByteView message);
  /// The message in the payload of a `Cargo::Fast` datagram. It lasts until this thread reads another.
  [[nodiscard]] std::optional<ByteView> read_fast(ByteView payload) { return fast_.unwrap(payload); }
  [[nodiscard]] ReliableChannels& reliable() { return *reliable_; }
  /// Keeps the connection alive, and says why it cannot go on, if so. Call it several times a second.
  [[nodiscard]] std::optional<protocol::Closure> watch(Time now);

  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] Time heard_at() const { return heard_at_; }

 private:
  BatchedSocket& socket_;
  Route route_;
  Cipher cipher_;
  Time heard_at_;
  Time spoke_at_;
  bool has_spoken_ = false;  ///< Since the last `watch`.
  bool sent_too_much_ = false;
  std::unique_ptr<ReliableChannels> reliable_;
  FastChannel fast_;
};

/// The reason in a goodbye.
[[nodiscard]] protocol::Closure closure_in(ByteView payload);

}  // namespace wingmate::transport
