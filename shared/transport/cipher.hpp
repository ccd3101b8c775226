// Encrypts and authenticates one connection's datagrams whole, and accepts each at most once.
//
//   2 bytes   the mark, and the connection's slot on the server
//   2 bytes   the low bits of a count of datagrams, which is the nonce
//   1 byte    what it holds     } encrypted
//   the rest  the payload       }
//   16 bytes  a tag over all of these
#pragma once

#include <bitset>
#include <optional>

#include "shared/transport/keys.hpp"
#include "shared/transport/wire.hpp"

namespace wingmate::transport {

/// Where a server keeps a connection. It takes 14 bits.
using Slot = std::uint16_t;
inline constexpr std::size_t kSlots = 1 << 14;

enum class Cargo : std::uint8_t {
  Fast,       ///< One of ENet's datagrams, with one unsequenced packet.
  Reliable,   ///< One with reliable packets and acknowledgements.
  KeepAlive,  ///< Nothing.
  Terms,      ///< Part of the handshake, as the next is.
  Proof,
  Goodbye,  ///< A `Closure`.
};

struct Opened {
  Cargo cargo{};
  ByteView payload;
};

/// The slot that a sealed datagram names, which only opening it confirms.
[[nodiscard]] std::optional<Slot> slot_of(ByteView datagram);

class Cipher {
 public:
  /// How much longer a datagram is than its payload.
  static constexpr std::size_t kOverhead = 21;
  /// How far behind the newest a datagram may arrive.
  static constexpr std::size_t kReplayWindow = 256;

  Cipher(Slot slot, const Key& sending, const Key& receiving)
      : slot_(slot), sending_(sending), receiving_(receiving) {}
  ~Cipher();

  /// `datagram` must be `kOverhead` bytes longer than `payload`.
  void seal(Cargo cargo, ByteView payload, std::span<std::uint8_t> datagram);

  /// Decrypts in place. Gives nothing for a datagram that is forged, repeated or too old.
  [[nodiscard]] std::optional<Opened> open(std::span<std::uint8_t> datagram);

 private:
  Slot slot_;
  Key sending_;
  Key receiving_;
  std::uint64_t sent_ = 0;
  std::uint64_t newest_ = 0;
  std::bitset<kReplayWindow> seen_;  ///< Bit n: the datagram n before the newest has arrived.
};

inline constexpr std::size_t kMostPayloadBytes = kMostDatagramBytes - Cipher::kOverhead;

}  // namespace wingmate::transport
