// Holds content to the horizon rule: no guess at the partner may hide or move anything harmful.
#pragma once

#include <set>

#include "shared/sim/hazards.hpp"

namespace wingmate::support {

struct HorizonTrial {
  int misleading_spans = 0;
  /// What the trial met, so that a test can tell that it proved something.
  std::set<sim::EventKind> events;
  std::set<sim::Hazard::Kind> hazards;
};

/// Flies one stage with pilots who press every button. For each span of `ticks` it also flies the first
/// player's guess, in which the partner flies otherwise and taps nothing. The guess misleads if on any tick
/// its hazards differ, or it shows the first ship safe when it is not.
[[nodiscard]] HorizonTrial try_horizon(const content::Content& content, const sim::Rules& rules,
                                       PerSeat<sim::ShipKind> ships, Tick ticks = sim::kGuessHorizon,
                                       sim::Upgrades upgrades = {});

}  // namespace wingmate::support
