// A value for each of the last so many ticks.
#pragma once

#include <array>
#include <bit>

#include "shared/core/time.hpp"

namespace wingmate::protocol {

template <class T, std::size_t Size>
class TickRing {
 public:
  static_assert(std::has_single_bit(Size));
  static constexpr Tick kSize = Size;

  T& operator[](Tick tick) { return slots_[static_cast<std::size_t>(tick) % Size]; }
  const T& operator[](Tick tick) const { return slots_[static_cast<std::size_t>(tick) % Size]; }

 private:
  std::array<T, Size> slots_{};
};

}  // namespace wingmate::protocol
