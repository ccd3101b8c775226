// What the game sounds like: the effect for each event, and the tune for each scene.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "client/sound/mixer.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sound {

inline constexpr std::string_view kMenuMusic = "menu";
inline constexpr std::string_view kEndingMusic = "ending";

/// The effect that the player in `own_seat` hears, if any. A partner's shots, grazes and hits are silent, so
/// that those sounds always say something about one's own ship. With no seat, both ships are heard.
[[nodiscard]] std::optional<Effect> effect_for(const sim::Event& event, std::optional<Seat> own_seat);

/// Plays each event's effect, from the side of the field on which it happened.
void play_events(Mixer& mixer, std::span<const sim::Event> events, std::optional<Seat> own_seat);

/// The name to give `Mixer::play_music`. It is empty while a warning or a fanfare should be heard alone.
[[nodiscard]] std::string_view music_for(const sim::Scene& scene, const content::Content& content);

}  // namespace wingmate::sound
