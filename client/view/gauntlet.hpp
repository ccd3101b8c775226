// What a Gauntlet adds to the screen: the draft's cards, and the fight's number and the upgrades held.
#pragma once

#include "client/view/frame.hpp"

namespace wingmate::view {

/// Which of a seat's cards lies at a place on the field, if any does.
[[nodiscard]] std::optional<std::size_t> card_at(const picture::Draft& draft, Seat seat, Vec2 place);

/// These two are in the field's coordinates. The strip is for a window with no room beside the field.
void draw_draft(const Frame& frame, const PerSeat<std::string>& names);
void draw_gauntlet_strip(const Frame& frame, float top);
/// At the foot of the columns beside the field.
void draw_gauntlet_cards(const Frame& frame, const std::array<Rect, 2>& columns);

/// The icon of the upgrade of that name.
[[nodiscard]] std::string upgrade_sprite(std::string_view name);

}  // namespace wingmate::view
