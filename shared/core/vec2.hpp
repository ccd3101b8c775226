// Points and velocities on the field, in pixels, with y down.
#pragma once

#include <algorithm>
#include <cmath>

namespace wingmate {

struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }

  void serialize(auto& archive) { archive(x, y); }
};

constexpr float length_squared(Vec2 v) { return v.x * v.x + v.y * v.y; }
inline float length(Vec2 v) { return std::sqrt(length_squared(v)); }
constexpr bool within(Vec2 a, Vec2 b, float distance) { return length_squared(a - b) < distance * distance; }
constexpr Vec2 mix(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }

constexpr Vec2 clamp(Vec2 v, Vec2 low, Vec2 high) {
  return {std::clamp(v.x, low.x, high.x), std::clamp(v.y, low.y, high.y)};
}

/// Where `from` gets to on its way to `to`, going no farther than `step`.
inline Vec2 approach(Vec2 from, Vec2 to, float step) {
  const float distance = length(to - from);
  return distance <= step ? to : mix(from, to, step / distance);
}

/// The point nearest to `point` on the straight line from `from` to `to`.
constexpr Vec2 nearest_on_segment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 along = to - from;
  if (along == Vec2{}) return from;
  const float share = ((point.x - from.x) * along.x + (point.y - from.y) * along.y) / length_squared(along);
  return mix(from, to, std::clamp(share, 0.F, 1.F));
}

}  // namespace wingmate
