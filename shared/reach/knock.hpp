// The host's half of hole punching. No I/O.
//
// A knock opens the host's router to the address that it goes to, and shows the guest where it came from.
// Anyone who has the invite can name addresses in a reply, so knocks are small and few, and go on only to
// an address that proves that it wants them, by answering with the knock's random number.
#pragma once

#include <optional>
#include <vector>

#include "shared/core/rate_limit.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/reach/invite.hpp"
#include "shared/reach/send.hpp"

namespace wingmate::reach {

/// What a guest sends back, if `datagram` is a knock from the host of `game`. It is no longer than the knock.
[[nodiscard]] std::optional<Bytes> answer_knock(ByteView datagram, const GameId& game);

class Knocker {
 public:
  static constexpr Duration kLongestUnanswered = std::chrono::minutes(2);
  /// Longer than a seat is kept, so that a guest who crashed or lost the line finds the hole still open.
  static constexpr Duration kLongestAbsence = 2 * protocol::kSeatKeptFor;

  explicit Knocker(const GameId& game) : game_(game) {}

  /// Ignores an address at which no game could be.
  void add(const SocketAddress& address, Time now);
  void update(Time now, const Send& send);
  void hear(ByteView datagram, Time now);

  /// Whether it has answered since it was last added.
  [[nodiscard]] bool has_answered(const SocketAddress& address) const;

 private:
  using Nonce = std::array<std::uint8_t, 8>;

  struct Target {
    SocketAddress address;
    Nonce nonce{};
    Time knock_at;
    Time until;
    int knocks = 0;
    bool answered = false;
  };

  GameId game_;
  std::vector<Target> targets_;
  /// For all that have not answered together, however many replies are pasted.
  RateLimit to_strangers_{20, std::chrono::milliseconds(250)};
};

}  // namespace wingmate::reach
