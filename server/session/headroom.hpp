// What the machine can bear, as whoever times the ticks tells the server.
#pragma once

#include <cstddef>
#include <cstdint>

namespace wingmate::server {

struct Headroom {
  std::size_t rooms = SIZE_MAX;  ///< Whoever needs a room beyond these waits a while for one.
  bool overloaded = false;       ///< Running games go on, and new rooms are refused at once.
  bool crowded = false;          ///< Rooms that can do so take the slow beat.
  bool behind = false;           ///< Rooms' budgets are cut.
  std::uint8_t stops = 0;        ///< Counts the times that ticks were given up.
};

}  // namespace wingmate::server
