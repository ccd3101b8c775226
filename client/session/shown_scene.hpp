// A game as it stands on one frame, for pilots and screens to read. `compose` makes the picture of it.
#pragma once

#include "client/picture/bullets.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::client {

struct ShownScene {
  const content::Content& content;
  /// What to draw on the field. It rests on guesses.
  const sim::Scene& scene;
  /// What to announce: lives, scores, beacons, results and a game over come from here.
  const sim::Scene& confirmed;
  /// How far the frame is from the previous tick (0) to `scene` (1). It is 1 while nothing moves.
  float between = 1;
  /// The seats that are flown from this screen.
  PerSeat<bool> own{};
  /// How far from its guessed place each ship is drawn, so that a correction is a glide.
  PerSeat<Vec2> smoothing{};

  /// How many ticks the frame is behind the scene: from 0 to 1.
  [[nodiscard]] float lag() const { return 1 - between; }
  [[nodiscard]] Vec2 drawn_place(const auto& thing) const {
    return picture::place(thing.position, thing.velocity, lag());
  }
  [[nodiscard]] Vec2 drawn_ship(Seat seat) const { return drawn_place(scene.ships[seat]) + smoothing[seat]; }
};

}  // namespace wingmate::client
