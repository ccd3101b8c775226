// The playing field, and the two seats that fly on it.
#pragma once

#include <array>
#include <cstdint>

#include "shared/core/vec2.hpp"

namespace wingmate {

inline constexpr float kFieldWidth = 480;
inline constexpr float kFieldHeight = 640;
/// A bullet is gone once it is farther than this outside the field.
inline constexpr float kFieldMargin = 32;

constexpr bool on_field(Vec2 point, float margin = 0) {
  return point.x >= -margin && point.x <= kFieldWidth + margin && point.y >= -margin &&
         point.y <= kFieldHeight + margin;
}

/// A player's place in a room: 0 or 1.
using Seat = std::uint8_t;

inline constexpr Seat kSeatCount = 2;
inline constexpr std::array<Seat, kSeatCount> kSeats{0, 1};

template <class T>
using PerSeat = std::array<T, kSeatCount>;

constexpr Seat partner_of(Seat seat) { return seat == 0 ? 1 : 0; }

}  // namespace wingmate
