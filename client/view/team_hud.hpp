// What the team shares, in the HUD: the score, the best score, the next extra life, the chain and the gauge.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

void draw_score_card(const Frame& frame, Rect card, std::optional<std::uint64_t> best);
void draw_chain_card(const Frame& frame, Rect card);

/// The same in the middle of the strip over the field, in the field's coordinates.
void draw_team_strip(const Frame& frame, std::optional<std::uint64_t> best);

}  // namespace wingmate::view
