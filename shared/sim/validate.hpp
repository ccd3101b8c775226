// Checks on values that came over the network. Whatever passes is safe to step and to draw.
#pragma once

#include "shared/sim/scene.hpp"

namespace wingmate::sim {

/// No tick or age is larger, so sums of a few of them cannot overflow. It is over 100 days.
inline constexpr Tick kLastTick = 1 << 29;

[[nodiscard]] bool is_valid(const Rules& rules, const content::Content& content);
[[nodiscard]] bool is_valid(const Scene& scene, const content::Content& content);

}  // namespace wingmate::sim
