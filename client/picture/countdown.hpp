// How far along something is. A picture gives each length with its count, so that a view needs no rules.
#pragma once

#include <algorithm>

#include "shared/core/time.hpp"

namespace wingmate::picture {

/// How far `part` is through `whole`, from 0 to 1.
constexpr float share_of(auto part, auto whole) {
  return std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.F, 1.F);
}

struct Countdown {
  Tick left = 0;
  Tick length = 1;

  [[nodiscard]] constexpr bool running() const { return left > 0; }
  [[nodiscard]] constexpr Tick age() const { return length - left; }
  /// From 1 to 0.
  [[nodiscard]] constexpr float share_left() const { return share_of(left, length); }
};

}  // namespace wingmate::picture
