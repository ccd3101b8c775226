// The lobby's rows for what is flown: the difficulty, the mode, and the stage or the Gauntlet's seed.
#pragma once

#include "client/app/play/match.hpp"
#include "client/app/profile/score_keeper.hpp"
#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {

/// Sends the room's settings with `change` made to them.
void configure(Match& match, const std::function<void(protocol::RoomSettings&)>& change);

/// Only the room's owner can work them.
[[nodiscard]] std::vector<Row> run_rows(Context& context, Match& match, const ScoreKeeper& score_keeper);

/// A seed as it may be typed or pasted: spaces and commas between its digits do not matter.
[[nodiscard]] Result<std::uint32_t> parse_seed(std::string text);

}  // namespace wingmate::app
