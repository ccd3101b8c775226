// How a pilot lays the tether across a target: with its partner, or alone from its anchor.
#pragma once

#include "client/session/pilot/gunnery.hpp"
#include "client/session/pilot/plan.hpp"

namespace wingmate::pilot {

[[nodiscard]] bool worth_a_tether(const sim::Scene& scene, const Target& target);

/// It offers a tether from one side of the target. Once the other end is fixed, it goes opposite that.
[[nodiscard]] Plan tether_across(const sim::Scene& scene, const Target& target, Seat seat);

/// Whether the partner focuses, with something between the ships for a tether to cut.
[[nodiscard]] bool tether_would_cut(const sim::Scene& scene, const content::Content& content, Seat seat);

}  // namespace wingmate::pilot
