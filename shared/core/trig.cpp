#include "shared/core/trig.hpp"

namespace wingmate {
namespace {

template <std::size_t Terms>
float sum_series(const std::array<float, Terms>& series, float x) {
  float sum = series.back();
  for (std::size_t i = Terms - 1; i-- > 0;) sum = sum * x + series[i];
  return sum;
}

/// The angle, from 0 to 45 degrees, whose tangent is `rise / run`.
float octant_angle(float rise, float run) {
  const bool steep = rise > run * kTangentOfEighth;
  const float tangent = steep ? (rise - run) / (rise + run) : rise / run;
  return (steep ? 45.0F : 0.0F) +
         sum_series(kArctangentSeries, tangent * tangent) * tangent * kDegreesPerRadian;
}

}  // namespace

float sin_degrees(float degrees) { return heading(degrees).x; }

Vec2 heading(float degrees) {
  degrees = std::min(kLargestDegrees, std::max(-kLargestDegrees, degrees));
  const float quarters = (degrees * (1.0F / 90) + kRounder) - kRounder;
  const float rest = degrees - quarters * 90;
  const float sine = sum_series(kSineSeries, rest * rest) * rest;
  const float cosine = sum_series(kCosineSeries, rest * rest);
  const auto quadrant = static_cast<int>(quarters);
  const Vec2 turned = (quadrant & 1) != 0 ? Vec2{cosine, sine} : Vec2{sine, -cosine};
  return (quadrant & 2) != 0 ? Vec2{-turned.x, -turned.y} : turned;
}

float bearing(Vec2 offset) {
  const float across = std::abs(offset.x);
  const float along = std::abs(offset.y);
  if (across == 0 && along == 0) return 0;
  const float from_axis = across > along ? 90 - octant_angle(along, across) : octant_angle(across, along);
  const float from_up = offset.y > 0 ? 180 - from_axis : from_axis;
  return offset.x < 0 ? -from_up : from_up;
}

}  // namespace wingmate
