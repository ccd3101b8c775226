// The grade that a finished run earns.
#pragma once

#include <array>
#include <cstdint>

#include "shared/core/time.hpp"
#include "shared/sim/rules.hpp"

namespace wingmate::client {

/// From 'S' down through 'A' to 'D'. Continues decide the lower grades. The upper ones go by points a minute,
/// so that a short campaign is graded as a long one is.
[[nodiscard]] constexpr char grade_of(sim::Mode mode, std::uint64_t points, Tick elapsed,
                                      std::uint32_t continues) {
  struct Par {
    std::uint64_t for_a;
    std::uint64_t for_s;
  };
  // About what the models of an average and an expert player make on normal, in the order of `sim::Mode`.
  constexpr std::array<Par, sim::kModeNames.size()> kPars{
      {{2'300'000, 4'500'000}, {1'200'000, 1'800'000}, {5'500'000, 8'500'000}}};
  constexpr std::uint32_t kMostContinuesForC = 2;
  if (continues > 0) return continues <= kMostContinuesForC ? 'C' : 'D';
  const std::uint64_t rate = points * 60 * kTicksPerSecond / (elapsed > 0 ? elapsed : 1);
  const Par par = kPars[static_cast<std::size_t>(mode)];
  return rate >= par.for_s ? 'S' : rate >= par.for_a ? 'A' : 'B';
}

}  // namespace wingmate::client
