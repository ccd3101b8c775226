// Picking a card in a Gauntlet's draft.
#pragma once

#include <span>

#include "client/app/play/player_input.hpp"
#include "client/app/widgets/gestures.hpp"
#include "client/picture/gauntlet.hpp"

namespace wingmate::app {

/// Fire takes the card under a person's own cursor, Enter does so for the first of `people`, and a click or a
/// tap takes any card.
void pick_card(std::span<PlayerInput> people, const Gesture& gesture, const Bindings& bindings,
               const picture::Draft& draft, Vec2 canvas_size);

}  // namespace wingmate::app
