// A flight path: where something is at each age, on a smooth curve through timed points.
#pragma once

#include <vector>

#include "shared/core/time.hpp"
#include "shared/core/vec2.hpp"

namespace wingmate::content {

struct Waypoint {
  Tick age = 0;
  Vec2 position;
};

struct Path {
  /// Never empty; ages start at 0 and rise. Two equal positions in a row make a stop.
  std::vector<Waypoint> points;

  [[nodiscard]] Tick duration() const { return points.back().age; }
  /// Past the end, it is the last point.
  [[nodiscard]] Vec2 at(Tick age) const;
};

}  // namespace wingmate::content
