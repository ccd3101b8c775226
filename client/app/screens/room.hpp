// Being in a room, from connecting to leaving: it owns the match, and shows the lobby or the flight.
#pragma once

#include "client/app/play/match.hpp"
#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {

/// The campaign, or else `pack`, with the player's name and latest choices. A remote plan never fails.
[[nodiscard]] Result<Plan> usual_plan(const Context& context, Venue venue, Company company,
                                      const content::SharedContent& pack = nullptr);

/// Starts a match and opens its screen, or else a screen that says why it cannot.
void launch(Context& context, Result<Plan> plan);

/// Who asked for a match. If the command line did, a failure to get in ends the program.
enum class StartedFrom : std::uint8_t { Menu, CommandLine };

void open_room(Context& context, std::unique_ptr<Match> match, StartedFrom started_from);

}  // namespace wingmate::app
