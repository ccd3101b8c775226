// The grade that a finished run earns.
#pragma once

#include <cstdint>

#include "shared/core/time.hpp"

namespace wingmate::client {

/// From 'S' down through 'A' to 'D'. Continues decide the lower grades. The upper ones go by points a minute,
/// so that a short campaign is graded as a long one is.
[[nodiscard]] constexpr char grade_of(std::uint64_t points, Tick elapsed, std::uint32_t continues) {
  constexpr std::uint64_t kPointsAMinuteForA = 1'000'000;
  constexpr std::uint64_t kPointsAMinuteForS = 2'000'000;
  constexpr std::uint32_t kMostContinuesForC = 2;
  if (continues > 0) return continues <= kMostContinuesForC ? 'C' : 'D';
  const std::uint64_t rate = points * 60 * kTicksPerSecond / (elapsed > 0 ? elapsed : 1);
  return rate >= kPointsAMinuteForS ? 'S' : rate >= kPointsAMinuteForA ? 'A' : 'B';
}

}  // namespace wingmate::client
