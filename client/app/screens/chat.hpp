// Chat, as the lobby and the pause menu have it: what was last said, and a line in which to answer.
#pragma once

#include "client/app/play/match.hpp"
#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {

[[nodiscard]] std::string chat_line(const client::ChatLine& said);

/// Choosing it opens a line to type in.
[[nodiscard]] Row chat_row(Context& context, Match& match);

/// The last few lines, or `placeholder` while there are none.
[[nodiscard]] Inset chat_log(Match& match, std::string_view placeholder = "Chat shows here.");

}  // namespace wingmate::app
