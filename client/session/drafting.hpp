// Working a Gauntlet's draft by its buttons, for a pointer or a computer pilot.
#pragma once

#include "shared/sim/scene.hpp"

namespace wingmate::client {

/// This tick's buttons on the way to picking `card`.
[[nodiscard]] sim::Buttons reach_for(const sim::Scene& scene, Seat seat, std::size_t card);

/// The card in the seat's hand that suits its ship best.
[[nodiscard]] std::size_t best_card(const sim::Scene& scene, const content::Content& content, Seat seat);

}  // namespace wingmate::client
