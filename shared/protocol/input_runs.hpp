// One seat's inputs over a span of ticks, run-length coded. A usual run takes two or three bytes.
#pragma once

#include <cstdint>
#include <vector>

#include "shared/sim/input.hpp"

namespace wingmate::protocol {

struct InputRun {
  std::uint8_t length = 0;
  std::uint32_t packed = 0;  ///< Every value is some `SeatInput`.

  void serialize(auto& archive) { archive(length, packed); }
};

[[nodiscard]] std::uint32_t pack(sim::SeatInput input);
[[nodiscard]] sim::SeatInput unpack(std::uint32_t packed);

struct InputRuns {
  std::vector<InputRun> runs;

  void append(sim::SeatInput input);
  [[nodiscard]] Tick ticks() const;

  /// Calls `visit(tick, input)` for each tick, counting from `first`.
  void for_each(Tick first, const auto& visit) const {
    for (const InputRun& run : runs) {
      const sim::SeatInput input = unpack(run.packed);
      for (const Tick end = first + run.length; first < end; ++first) visit(first, input);
    }
  }

  void serialize(auto& archive) { archive(runs); }
};

}  // namespace wingmate::protocol
