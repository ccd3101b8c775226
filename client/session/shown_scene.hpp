// All that a view needs to draw one frame of a game.
#pragma once

#include "shared/sim/scene.hpp"

namespace wingmate::client {

struct ShownScene {
  const content::Content& content;
  /// What to draw on the field. It rests on guesses.
  const sim::Scene& scene;
  /// What to announce: lives, scores, beacons, results and a game over come from here.
  const sim::Scene& confirmed;
  /// How far the frame is from the previous tick (0) to `scene` (1). A thing is drawn at
  /// `position - velocity * (1 - between)`. It is 1 while nothing moves.
  float between = 1;
  /// Where to draw each ship, with `between` and smoothing already applied.
  PerSeat<Vec2> ships;
  /// The seats that are flown from this screen.
  PerSeat<bool> own{};
};

/// How well the link to the server is doing.
struct LinkHealth {
  float ping_ms = 0;
  float loss = 0;            ///< The share of recent snapshots that never came.
  Tick depth = 0;            ///< How many ticks the picture is ahead of what the server has confirmed.
  Tick input_delay = 0;      ///< Above 0 when the link is too slow to hide: the ship answers this late.
  bool interrupted = false;  ///< Nothing is arriving, or the scene is being fetched again.

  [[nodiscard]] bool poor() const { return interrupted || input_delay > 1 || loss > 0.15F; }
};

}  // namespace wingmate::client
