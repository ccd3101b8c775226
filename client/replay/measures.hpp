// How finely a replay keeps each kind of number. A file states its own units, so these may change.
#pragma once

#include "client/replay/curve.hpp"
#include "client/replay/visitor.hpp"

namespace wingmate::replay {

inline constexpr Measure kSeat{0, 1};
inline constexpr Measure kStock{0, 16};
inline constexpr Measure kSmallCount{0, 1000};
inline constexpr Measure kDivisor{1, 64};
inline constexpr Measure kCount{0, UINT32_MAX};
inline constexpr Measure kPoints{0, kLargestValue};
inline constexpr Measure kLetter{'A', 'Z'};
inline constexpr Measure kTicks{0, 1 << 29};
inline constexpr Measure kTicksLeft{-(1 << 29), 1 << 29};
inline constexpr Measure kLength{1, 1 << 29};

/// Ships, and whatever can harm one, are within a quarter of a pixel on each axis.
inline constexpr Measure kPlace{-4096, 4096, 0.25, 1};
inline constexpr Measure kRoughPlace{-4096, 4096, 1, 1};
inline constexpr Measure kSparkPlace{-4096, 4096, 4, 0.5};
inline constexpr Measure kHitbox{0, 400, 1.0 / 64};
inline constexpr Measure kSize{0, 4096, 0.25, 1};
inline constexpr Measure kScale{0.1, 4, 0.01};

inline constexpr Measure kAngle{-1e7, 1e7, 1, 1};
inline constexpr Measure kRoughAngle{-1e7, 1e7, 3, 1};
/// A laser's far end is a thousand pixels away.
inline constexpr Measure kLaserAngle{-1e7, 1e7, 1.0 / 64, 1};

inline constexpr Measure kShare{0, 1, 1.0 / 256, 1};
inline constexpr Measure kThrottle{-1, 1, 0.125};
inline constexpr Measure kRate{-10, 10, 1.0 / 256, 1};
inline constexpr Measure kFlownTicks{-1e10, 1e10, 0.125, 1};
inline constexpr Measure kStageTime{0, 1 << 29, 1, 0.5};

}  // namespace wingmate::replay
