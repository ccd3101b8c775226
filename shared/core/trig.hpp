// Trigonometry in degrees that gives the same bits on every machine, which the C library's does not.
#pragma once

#include <array>
#include <numbers>

#include "shared/core/vec2.hpp"

namespace wingmate {

/// Angles are clamped to this size. Beyond it a float is too coarse to tell one degree from the next.
inline constexpr float kLargestDegrees = 1 << 24;

/// Adding this to a float rounds it to the nearest whole number, which is then in the lowest bits of the sum.
inline constexpr float kRounder = 3 << 22;

/// Minimax series in powers of degrees squared, good to 1e-7 within 45 degrees of zero. The sine's is
/// then multiplied by the angle. They are public so that vector code can compute the same bits.
inline constexpr std::array<float, 4> kSineSeries{1.745329252e-2F, -8.860955e-7F, 1.3494117e-11F,
                                                  -9.62725e-17F};
inline constexpr std::array<float, 5> kCosineSeries{1, -1.5230871e-4F, 3.8663219e-9F, -3.925400e-14F,
                                                    2.10378e-19F};

/// The same for the arctangent, in radians, of a tangent no larger than that of 22.5 degrees.
inline constexpr std::array<float, 5> kArctangentSeries{1, -3.33329491539e-1F, 1.99777106478e-1F,
                                                        -1.38776856032e-1F, 8.05374449538e-2F};
inline constexpr float kTangentOfEighth = std::numbers::sqrt2_v<float> - 1;
inline constexpr float kDegreesPerRadian = 180 / std::numbers::pi_v<float>;

[[nodiscard]] float sin_degrees(float degrees);

/// The unit vector for a direction: 0 is up, and angles run clockwise. Exact at right angles.
[[nodiscard]] Vec2 heading(float degrees);

/// The direction of `offset`, from -180 to 180. That of a zero offset is 0.
[[nodiscard]] float bearing(Vec2 offset);

/// Brings the sum or difference of two bearings into -180 to 180.
[[nodiscard]] constexpr float shortest_turn(float degrees) {
  return degrees > 180 ? degrees - 360 : degrees < -180 ? degrees + 360 : degrees;
}

/// The bearing that `from` gets to on its way round to `to`, turning by no more than `most`.
[[nodiscard]] constexpr float turn_towards(float from, float to, float most) {
  return shortest_turn(from + std::clamp(shortest_turn(to - from), -most, most));
}

}  // namespace wingmate
