// Matches a score by its points.
#pragma once

#include <gmock/gmock.h>

#include "client/app/profile/records.hpp"

namespace wingmate::app {

inline auto worth(std::uint64_t points) { return testing::Field(&Score::points, points); }

}  // namespace wingmate::app
