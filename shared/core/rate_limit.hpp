// A token bucket: so many things at once, and then one for each interval that passes.
#pragma once

#include <algorithm>

#include "shared/core/time.hpp"

namespace wingmate {

class RateLimit {
 public:
  constexpr RateLimit(int burst, Duration interval) : interval_(interval), credit_(interval * (burst - 1)) {}

  [[nodiscard]] bool allows(Time now) const { return full_at_ <= now + credit_; }
  [[nodiscard]] bool is_full(Time now) const { return full_at_ <= now; }

  /// Takes a token if there is one.
  bool take(Time now) {
    if (!allows(now)) return false;
    full_at_ = std::max(full_at_, now) + interval_;
    return true;
  }

 private:
  Duration interval_;
  Duration credit_;
  Time full_at_ = Time::min();
};

}  // namespace wingmate
