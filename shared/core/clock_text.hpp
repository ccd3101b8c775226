// A length of play, as people read it.
#pragma once

#include <fmt/format.h>

#include "shared/core/time.hpp"

namespace wingmate {

/// Ticks as "3:07".
[[nodiscard]] inline std::string clock_text(Tick ticks) {
  const Tick seconds = ticks / kTicksPerSecond;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace wingmate
