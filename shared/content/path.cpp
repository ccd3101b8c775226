#include "shared/content/path.hpp"

#include <algorithm>

namespace wingmate::content {
namespace {

/// The velocity with which the path passes point `i`, in pixels a tick.
Vec2 velocity_through(const std::vector<Waypoint>& points, std::size_t i) {
  const bool first = i == 0;
  const bool last = i + 1 == points.size();
  const Waypoint& before = points[first ? i : i - 1];
  const Waypoint& after = points[last ? i : i + 1];
  const Vec2 here = points[i].position;
  const bool stops = (!first && before.position == here) || (!last && after.position == here);
  const bool closes_a_loop = (first || last) && points.front().position == points.back().position;
  if (stops || closes_a_loop) return {};
  return (after.position - before.position) * (1.F / static_cast<float>(after.age - before.age));
}

}  // namespace

Vec2 Path::at(Tick age) const {
  if (age >= duration()) return points.back().position;
  const auto next = std::upper_bound(points.begin() + 1, points.end(), age,
                                     [](Tick wanted, const Waypoint& point) { return wanted < point.age; });
  const std::size_t i = next - points.begin() - 1;
  const auto span = static_cast<float>(next->age - points[i].age);
  const float t = static_cast<float>(age - points[i].age) / span;
  const float rest = 1 - t;
  // A cubic Hermite curve, so that speed is continuous at each point.
  return mix(points[i].position, next->position, t * t * (3 - 2 * t)) +
         velocity_through(points, i) * (span * t * rest * rest) -
         velocity_through(points, i + 1) * (span * t * t * rest);
}

}  // namespace wingmate::content
