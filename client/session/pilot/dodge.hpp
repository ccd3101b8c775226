// A pilot's reflexes: the move that stays clear of harm while following a plan.
#pragma once

#include "client/session/pilot/plan.hpp"
#include "client/session/pilot/sight.hpp"

namespace wingmate::pilot {

/// Fly one way for so many ticks, and then rest.
struct Move {
  sim::Buttons buttons = 0;
  Tick ticks = 0;
  sim::Buttons at_rest = 0;
};

/// Forgets all but the `most` threats that press hardest on a ship at `ship`, and puts the worst first.
void narrow_attention(std::vector<Threat>& threats, Vec2 ship, std::size_t most);

[[nodiscard]] Move dodge(const sim::Ship& ship, content::Speeds speeds, const Sight& sight, Plan plan);

}  // namespace wingmate::pilot
