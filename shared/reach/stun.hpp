// Learns a socket's public IPv4 address from STUN servers (RFC 8489), and keeps it alive. No I/O.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "shared/core/time.hpp"
#include "shared/reach/send.hpp"

namespace wingmate::reach {

using StunId = std::array<std::uint8_t, 12>;

[[nodiscard]] Bytes stun_request(const StunId& id);
/// The IPv4 address in `datagram`, if it is a successful answer to the request `id`.
[[nodiscard]] std::optional<SocketAddress> read_stun_answer(ByteView datagram, const StunId& id);

class StunLookup {
 public:
  /// Routers forget a quiet port after 30 s or more.
  static constexpr Duration kKeepAliveEvery = std::chrono::seconds(12);

  explicit StunLookup(std::uint16_t own_port) : own_port_(own_port) {}

  void add_server(const SocketAddress& server);
  void update(Time now, const Send& send);
  /// Ignores all but a server's answer to its open request.
  void hear(const SocketAddress& from, ByteView datagram);

  [[nodiscard]] bool all_answered() const;
  /// The word of the first server that has answered.
  [[nodiscard]] std::optional<SocketAddress> seen() const;
  /// Two servers settle this by seeing different ports. With one it is a guess, from a port that is not ours.
  [[nodiscard]] bool changes_ports() const;

 private:
  struct Server {
    SocketAddress address;
    std::optional<StunId> request;  ///< Until it is answered.
    Time ask_at = Time::min();
    Time asked_at;
    Duration wait{};
    std::optional<SocketAddress> saw;
  };

  [[nodiscard]] std::vector<SocketAddress> answers() const;

  std::uint16_t own_port_;
  std::vector<Server> servers_;
};

}  // namespace wingmate::reach
