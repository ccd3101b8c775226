// A flight path: where something is at each age, on a smooth curve through timed points.
#pragma once

#include <vector>

#include "shared/core/field.hpp"
#include "shared/core/time.hpp"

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

/// A path, put in place.
struct Course {
  std::uint32_t path = 0;
  Vec2 shift;
  bool mirrored = false;  ///< Reflected in the field's centre line, after the shift.

  [[nodiscard]] Vec2 at(const std::vector<Path>& paths, Tick age) const {
    const Vec2 place = paths[path].at(age) + shift;
    return mirrored ? Vec2{kFieldWidth - place.x, place.y} : place;
  }

  bool operator==(const Course&) const = default;
  void serialize(auto& archive) { archive(path, shift, mirrored); }
};

}  // namespace wingmate::content
