// What the managers are handed while a tick is worked out.
#pragma once

#include <cstdint>

#include "shared/content/content.hpp"
#include "shared/sim/event.hpp"
#include "shared/sim/input.hpp"

namespace wingmate::sim {

/// How far a client may run ahead of the inputs that it knows.
///
/// It is also the rule that makes the game fair: nothing harmful may depend on what a player did in
/// the last so many ticks. Aim uses older positions, and whatever ends a threat winds up this long.
inline constexpr Tick kGuessHorizon = 30;

/// Ticks left until something happens; 0 when it is not running.
using Timer = std::uint16_t;

/// Runs a timer for one tick. True on the tick on which it ends.
constexpr bool runs_out(Timer& timer) { return timer > 0 && --timer == 0; }

struct Scene;

struct Step {
  Scene& scene;
  const content::Content& content;
  const TickInput& input;
  Events& events;

  void emit(EventKind kind, std::uint32_t source = 0, Vec2 position = {}, std::uint32_t value = 0) const;
};

}  // namespace wingmate::sim
