// The calendar of the daily Gauntlet, which is counted in UTC.
#pragma once

#include <cstdint>
#include <string>

namespace wingmate::sim {

/// Since the start of 1970.
using Day = std::uint16_t;

/// This reads the system's clock, so no step may call it.
[[nodiscard]] Day utc_today();
/// Everybody's seed for that day.
[[nodiscard]] std::uint32_t daily_seed(Day day);
/// As 2031-12-24.
[[nodiscard]] std::string date_text(Day day);

}  // namespace wingmate::sim
