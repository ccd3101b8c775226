// The pages on the way into a room, and the one that says why the way is shut.
#pragma once

#include "client/app/play/match.hpp"
#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {

/// HOST:PORT.
[[nodiscard]] std::string server_name(const Match& match);

/// `done` gets the code in its usual form.
void ask_room_code(Context& context, std::string code, std::function<void(const std::string&)> done);
[[nodiscard]] Row password_row(Context& context, const std::function<void(const std::string&)>& done);

/// A sentence on why the match ended.
[[nodiscard]] std::string problem_of(Match& match);

/// A ring that fills. The caller adds the rows.
[[nodiscard]] Page download_page(const std::string& subject, std::size_t received_bytes,
                                 std::size_t total_bytes);
[[nodiscard]] Page connecting_page(Context& context, Match& match);

/// The cause, and the rows that could get past it: a code, a password, trust in a new key, or another try.
[[nodiscard]] Page closure_page(Context& context, Match& match, bool got_in);

/// What to add to the cause for someone at a terminal; often nothing.
[[nodiscard]] std::string command_line_advice(Match& match);

}  // namespace wingmate::app
