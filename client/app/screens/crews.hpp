// Who can fly a game that starts on this computer, as the menus offer it.
#pragma once

#include "client/app/play/match.hpp"
#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {

struct Crew {
  const char* label;
  const char* hint;
  Venue venue;
  Company company;
};

/// Hosting comes last, since a browser cannot do it.
inline constexpr auto kCrews = std::to_array<Crew>({
    {"Solo", "Fly the campaign, a boss rush or a Gauntlet alone.", Venue::Private, Company::Nobody},
    {"Solo with a wingman", "The computer flies beside you, and revives you when you fall.", Venue::Private,
     Company::Wingman},
    {"Two on this computer", "With two gamepads, a gamepad and the keyboard, or one keyboard.",
     Venue::Private, Company::Friend},
    {"Host", "Start a game that a friend can join.", Venue::Hosted, Company::Nobody},
});
inline constexpr std::size_t kPrivateCrews = kCrews.size() - 1;

/// Steps `chosen`, an index into `kCrews` that must outlive the row.
[[nodiscard]] inline Row crew_row(const Context& context, std::size_t& chosen, std::string hint) {
  const std::size_t count = context.site ? kPrivateCrews : kCrews.size();
  return {.label = "Crew",
          .hint = std::move(hint),
          .value = kCrews[chosen].label,
          .adjust = [&chosen, count](int step) { chosen = cycled(chosen, step, count); }};
}

}  // namespace wingmate::app
