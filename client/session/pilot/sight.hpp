// What a pilot takes in of the dangers round its ship: where things are and how they move now, but not what
// their scripts will do.
#pragma once

#include <vector>

#include "shared/sim/scene.hpp"

namespace wingmate::pilot {

/// A bullet or a body.
struct Threat {
  Vec2 position;
  Vec2 velocity;
  float radius = 0;  ///< With the ship's own.
};

/// It holds nothing that spares the ship.
struct Sight {
  std::vector<Threat> threats;
  sim::Lasers lasers;
  sim::Markers markers;

  /// Moves everything on as it was moving.
  void extrapolate(Tick ticks);
};

/// `reaction` is how long it will be until the pilot acts on it.
[[nodiscard]] Sight look(const sim::Scene& scene, const content::Content& content, Seat seat, Tick reaction);

}  // namespace wingmate::pilot
