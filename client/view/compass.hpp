// Tells a direction to about a degree, several times as quickly as `bearing`.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "shared/core/trig.hpp"

namespace wingmate::view {

class Compass {
 public:
  enum class Way : int {};

  static constexpr unsigned kPoints = 1024;

  Compass() {
    for (int step = -kSteps; step <= kSteps; ++step) {
      const float across = static_cast<float>(step) / kSteps;
      const float along = 1 - std::abs(across);
      points_[step + kSteps] = nearest_point({across, -along});
      points_[step + kSteps + kHalf] = nearest_point({across, along});
    }
  }

  /// The half of the work that can be done for several offsets at once.
  [[nodiscard]] static Way way_of(Vec2 offset) {
    const float across =
        offset.x / (std::abs(offset.x) + std::abs(offset.y) + std::numeric_limits<float>::min());
    return static_cast<Way>(static_cast<int>(across * kSteps + (kSteps + 0.5F)) + (offset.y > 0 ? kHalf : 0));
  }

  /// Clockwise from up, which is also the way of a zero offset.
  [[nodiscard]] unsigned point_of(Way way) const { return points_[static_cast<std::size_t>(way)]; }

 private:
  static constexpr int kSteps = 128;
  static constexpr int kHalf = 2 * kSteps + 1;

  static std::uint16_t nearest_point(Vec2 offset) {
    return static_cast<unsigned>(std::lround(bearing(offset) / 360 * kPoints)) % kPoints;
  }

  /// For the upper and the lower half of a square that stands on its corner, from left to right.
  std::array<std::uint16_t, std::size_t{2} * kHalf> points_{};
};

}  // namespace wingmate::view
