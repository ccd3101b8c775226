// What the game sounds like: the effect for each event.
#pragma once

#include <optional>
#include <span>

#include "client/sound/mixer.hpp"
#include "shared/core/field.hpp"
#include "shared/sim/event.hpp"

namespace wingmate::sound {

/// The effect that the player in `own_seat` hears, if any. A partner's shots, grazes and hits are silent, so
/// that those sounds always say something about one's own ship. With no seat, both ships are heard.
[[nodiscard]] std::optional<Effect> effect_for(const sim::Event& event, std::optional<Seat> own_seat);

/// Plays each event's effect, from the side of the field on which it happened.
void play_events(Mixer& mixer, std::span<const sim::Event> events, std::optional<Seat> own_seat);

}  // namespace wingmate::sound
