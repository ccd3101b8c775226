#include "shared/sim/daily.hpp"

#include <fmt/format.h>

#include <chrono>

#include "shared/core/random.hpp"
#include "shared/sim/gauntlet.hpp"

namespace wingmate::sim {

Day utc_today() {
  return static_cast<Day>(
      std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()).time_since_epoch().count());
}

std::uint32_t daily_seed(Day day) { return scramble(day) % kShortSeeds; }

std::string date_text(Day day) {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

}  // namespace wingmate::sim
