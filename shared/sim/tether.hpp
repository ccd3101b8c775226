// The tether: it joins two ships that both focus, and cuts what it crosses. A ship that flies alone trails
// it from where it began to focus.
#pragma once

#include <optional>

#include "shared/sim/step.hpp"

namespace wingmate::sim {

/// A shorter tether is slack, and cuts nothing.
inline constexpr float kTautLength = 110;
inline constexpr float kTautLengthAlone = 60;

struct Tether {
  PerSeat<Vec2> ends;
  std::optional<Seat> lone_ship;  ///< The other end is then its anchor.

  [[nodiscard]] float span() const { return length(ends[0] - ends[1]); }
  [[nodiscard]] bool taut() const { return span() >= (lone_ship ? kTautLengthAlone : kTautLength); }
};

[[nodiscard]] std::optional<Tether> tether_of(const Scene& scene);

void step_tether(const Step& step);

}  // namespace wingmate::sim
