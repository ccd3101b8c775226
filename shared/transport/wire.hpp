// What may arrive on a game's port, told apart by the first byte, and how large it may be.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "shared/core/bytes.hpp"

namespace wingmate::transport {

/// With the headers of UDP and IPv6 that makes 1,200 bytes, which pass through any tunnel.
inline constexpr std::size_t kMostDatagramBytes = 1152;

enum class Mark : std::uint8_t {
  Stray = 0,      ///< Up to 0x7F: not the transport's. STUN's datagrams start so.
  Sealed = 0x80,  ///< Up to 0xBF; see cipher.hpp.
  Hello = 0xC0,   ///< This and the next three are in handshake.hpp.
  Retry,
  Refusal,
  Welcome,
  Status = 0xFF,
};

[[nodiscard]] constexpr Mark mark_of(ByteView datagram) {
  if (datagram.empty() || Mark{datagram[0]} < Mark::Sealed) return Mark::Stray;
  return Mark{datagram[0]} < Mark::Hello ? Mark::Sealed : Mark{datagram[0]};
}

/// A 16-bit number, high byte first.
struct WireNumber {
  std::array<std::uint8_t, 2> bytes{};

  [[nodiscard]] static constexpr WireNumber of(std::uint64_t number) {
    return {{static_cast<std::uint8_t>(number >> 8), static_cast<std::uint8_t>(number)}};
  }
  [[nodiscard]] constexpr std::uint16_t value() const { return bytes[0] << 8 | bytes[1]; }
};

/// A struct of nothing but bytes, which goes on the wire as it lies in memory.
template <class T>
concept Flat = std::has_unique_object_representations_v<T> && alignof(T) == 1;

template <Flat T>
[[nodiscard]] auto to_wire(const T& value) {
  return std::bit_cast<std::array<std::uint8_t, sizeof(T)>>(value);
}

template <Flat T>
[[nodiscard]] std::optional<T> from_wire(ByteView wire) {
  std::array<std::uint8_t, sizeof(T)> bytes{};
  if (wire.size() != bytes.size()) return std::nullopt;
  std::copy(wire.begin(), wire.end(), bytes.begin());
  return std::bit_cast<T>(bytes);
}

}  // namespace wingmate::transport
