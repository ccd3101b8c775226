// How well the link to the server is doing.
#pragma once

#include "shared/core/time.hpp"

namespace wingmate::picture {

struct LinkHealth {
  float ping_ms = 0;
  float loss = 0;            ///< The share of recent snapshots that never came.
  Tick depth = 0;            ///< How many ticks the picture is ahead of what the server has confirmed.
  Tick input_delay = 0;      ///< Above 0 when the link is too slow to hide: the ship answers this late.
  bool interrupted = false;  ///< Nothing is arriving, or the scene is being fetched again.

  [[nodiscard]] bool poor() const { return interrupted || input_delay > 1 || loss > 0.15F; }
};

}  // namespace wingmate::picture
