// The game's two measures of time: ticks inside a scene, and clock readings passed in from outside.
#pragma once

#include <chrono>
#include <cstdint>

namespace wingmate {

/// A count of 1/60 s steps, or the number of one. Signed, so that differences need no care.
using Tick = std::int32_t;

inline constexpr Tick kTicksPerSecond = 60;

using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;
using Duration = Clock::duration;
using Seconds = std::chrono::duration<double>;

inline constexpr Duration kTickDuration = Duration(std::chrono::seconds(1)) / kTicksPerSecond;
/// What plays only for show skips the rest of a longer frame, and does not race to make it up.
inline constexpr Duration kLongestFrame = std::chrono::milliseconds(150);

}  // namespace wingmate
