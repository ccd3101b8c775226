// A server's leaderboards, seen from its lobby, and the way to watch their best runs.
#pragma once

#include "client/app/context.hpp"
#include "client/session/session.hpp"

namespace wingmate::app {

/// Opens at the table that the room's next run would enter. The room's screen must stay open beneath it.
void open_leaderboards(Context& context, client::Session& session);

}  // namespace wingmate::app
