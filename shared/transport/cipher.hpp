// Encrypts and authenticates one connection's packets, and accepts each at most once.
//
// The nonce is the channel and a count of its packets. Reliable channels arrive in order, so their
// count is never sent. A `Fast` packet carries the low 16 bits of its own.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "shared/protocol/link.hpp"
#include "shared/transport/keys.hpp"

namespace wingmate::transport {

class Cipher {
 public:
  /// How far behind the newest a `Fast` packet may arrive.
  static constexpr std::size_t kReplayWindow = 256;

  Cipher(const Key& sending, const Key& receiving) : sending_(sending), receiving_(receiving) {}
  ~Cipher();

  /// How much longer a packet is than its message.
  [[nodiscard]] static constexpr std::size_t overhead(protocol::Channel channel) {
    return kTagBytes + (channel == protocol::Channel::Fast ? kCountBytes : 0);
  }

  /// `packet` must be `overhead` bytes longer than `message`.
  void seal(protocol::Channel channel, ByteView message, std::span<std::uint8_t> packet);

  /// Decrypts in place. Gives nothing for a packet that is forged, repeated or too old.
  [[nodiscard]] std::optional<ByteView> open(protocol::Channel channel, std::span<std::uint8_t> packet);

 private:
  static constexpr std::size_t kTagBytes = 16;
  static constexpr std::size_t kCountBytes = 2;
  using Counts = std::array<std::uint64_t, static_cast<std::size_t>(protocol::Channel::Count)>;

  Key sending_;
  Key receiving_;
  Counts sent_{};
  Counts newest_{};
  std::bitset<kReplayWindow> seen_;  ///< Bit n: the `Fast` packet n before the newest has arrived.
};

}  // namespace wingmate::transport
