// The pages on which friends in two homes swap words: the host's invite, and the guest's reply.
#pragma once

#include "client/app/play/match.hpp"
#include "client/app/screens/page_screen.hpp"

namespace wingmate::app {

/// Enough for an invite or a reply, and the chat that was copied with it.
inline constexpr std::size_t kMostPastedCharacters = 2000;

/// Who hears of the player's address in a game over the internet, as "the STUN servers A and B".
[[nodiscard]] std::string name_stun_servers(const reach::Helpers& helpers);

/// What a host can expect of its invite.
[[nodiscard]] std::string what_comes_next(const reach::Contact& host);

/// For a hosted game. The first time, this asks the router and the STUN servers.
void open_invite(Context& context, Match& match);

/// The lobby's way to a hosted game's invite. Nothing is asked of anyone until it is chosen.
[[nodiscard]] Row invite_row(Context& context, Match& match);

/// For a guest whose invitee has a reply.
[[nodiscard]] Page reply_page(Context& context, const Match& match);

}  // namespace wingmate::app
