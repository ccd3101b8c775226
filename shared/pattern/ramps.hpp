// How a script changes its bullet's direction, speed and drift over time.
#pragma once

#include <array>
#include <bit>
#include <cstring>

#include "shared/pattern/program.hpp"

namespace wingmate::pattern {

/// A barrage counts its ticks round and round, so only their differences have a meaning.
using BarrageTick = std::uint32_t;

[[nodiscard]] constexpr std::int32_t ticks_until(BarrageTick then, BarrageTick now) {
  return static_cast<std::int32_t>(then - now);
}

/// A value for each Control.
using Controls = std::array<float, kControlCount>;

/// Each control moves in a straight line, to reach its goal at its end. Counting back from the goal
/// gathers no error and arrives exactly.
struct Ramps {
  Controls goal{};
  Controls slope{};
  std::array<BarrageTick, kControlCount> end{};

  /// Makes them ramps to zero that ended before `now`.
  void reset(BarrageTick now) {
    goal = slope = {};
    end.fill(now - 1);
  }

  /// Sets all of `controls` to their values at `now`.
  void read(Controls& controls, BarrageTick now) const { store(values_at(now), controls); }

  /// Sets those of `controls` that are still moving at `now`, and leaves the others.
  void apply(Controls& controls, BarrageTick now) const {
    store(until_end(now) >= 0 ? values_at(now) : std::bit_cast<Floats>(controls), controls);
  }

  /// Until the last ramp arrives. It is negative once all have.
  [[nodiscard]] std::int32_t ticks_to_end(BarrageTick now) const {
    return std::max(std::max(ticks_until(end[Direction], now), ticks_until(end[Speed], now)),
                    std::max(ticks_until(end[DriftX], now), ticks_until(end[DriftY], now)));
  }

  /// How many ticks after `now` still change a control.
  [[nodiscard]] std::int32_t ticks_left(BarrageTick now) const { return std::max(ticks_to_end(now), 0); }

  friend bool operator==(const Ramps&, const Ramps&) = default;

 private:
  // The four controls fill one vector register. Left to itself, gcc works on them one by one.
  using Floats [[gnu::vector_size(sizeof(Controls))]] = float;
  using Integers [[gnu::vector_size(sizeof(Controls))]] = std::int32_t;
  using Ticks [[gnu::vector_size(sizeof(Controls))]] = BarrageTick;

  /// A `bit_cast` would go by way of the stack.
  static void store(Floats values, Controls& controls) {
    std::memcpy(controls.data(), &values, sizeof values);
  }

  [[nodiscard]] Integers until_end(BarrageTick now) const {
    return std::bit_cast<Integers>(std::bit_cast<Ticks>(end) - now);
  }

  [[nodiscard]] Floats values_at(BarrageTick now) const {
    const Integers left = until_end(now);
    return std::bit_cast<Floats>(goal) -
           std::bit_cast<Floats>(slope) * __builtin_convertvector(left > 0 ? left : 0, Floats);
  }
};

}  // namespace wingmate::pattern
