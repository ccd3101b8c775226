// Calls all of a server's possible addresses at once, until one of them sends a welcome that will do.
//
// Until then anyone who sees a hello can answer it. So a refusal or a wrong key silences no address: it is
// only the reason that is given if nothing better comes.
#pragma once

#include <vector>

#include "shared/transport/batched_socket.hpp"
#include "shared/transport/handshake.hpp"

namespace wingmate::transport {

/// How long an address may stay silent, unless the caller has more patience.
inline constexpr Duration kUsualPatience = std::chrono::milliseconds(3900);

class Dialer {
 public:
  struct Options {
    std::uint16_t version = protocol::kVersion;
    std::string password;
    Duration patience = kUsualPatience;
    /// How long to go on calling an address after a refusal, in case that was forged.
    Duration doubt{};
  };

  struct Answer {
    SocketAddress from;
    Introduction introduction;
    Duration round_trip{};
  };

  Dialer(BatchedSocket& socket, Options options) : socket_(socket), options_(std::move(options)) {}

  void call(const SocketAddress& address, Time now);
  /// Gives a welcome whose sender holds the key that it shows. The caller takes it, or calls `refuse`.
  [[nodiscard]] std::optional<Answer> read(const Datagram& datagram, Time now);
  void refuse(const SocketAddress& address, protocol::Closure why, Time now);

  /// Repeats the hellos that are due.
  void update(Time now);
  /// Why to give up, once every address has had its time.
  [[nodiscard]] std::optional<protocol::Closure> failure(Time now) const;

 private:
  struct Call {
    SocketAddress address;
    Time began;
    Time hello_at;  ///< When the latest hello left.
    Time status_due;
    std::optional<Cookie> cookie;
    std::optional<protocol::Closure> refusal;
    Time refused_at;
  };

  Call* find(const SocketAddress& address);
  void send_hello(Call& call, Time now);
  [[nodiscard]] std::uint64_t status_token() const;

  BatchedSocket& socket_;
  Options options_;
  KeyPair key_ = throwaway_key_pair();
  std::vector<Call> calls_;
};

}  // namespace wingmate::transport
