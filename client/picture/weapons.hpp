// The ships' fire in a picture: shots, beams, locks, the tether and bombs.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "client/picture/countdown.hpp"
#include "shared/core/field.hpp"

namespace wingmate::picture {

struct Shot {
  std::string_view sprite;
  Seat seat = 0;
  Vec2 centre;
  float degrees = 0;
  float strength = 0;  ///< Its ship's power, from 0 to 1.
  Tick life = 0;       ///< Until it is out of range.
  bool homes = false;
  Vec2 velocity;
};

/// It points straight up.
struct Beam {
  Seat seat = 0;
  Vec2 from;
  float length = 0;
  float width = 0;
};

struct Lock {
  Seat seat = 0;
  Vec2 from;
  Vec2 target;
};

struct Tether {
  PerSeat<Vec2> ends;
  std::optional<Seat> lone_ship;  ///< The other end is then its anchor.
  bool taut = false;              ///< Only then does it cut.
};

struct Bomb {
  enum class Kind : std::uint8_t { Ring, Column, Well, Dome };

  Kind kind = Kind::Ring;
  Seat seat = 0;
  Vec2 centre;
  float radius = 0;  ///< For a column, half the width.
  Countdown time;
  int swallowed = 0;  ///< Bullets.
};

}  // namespace wingmate::picture
