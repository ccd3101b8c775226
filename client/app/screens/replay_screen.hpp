// Watching a replay.
#pragma once

#include "client/app/context.hpp"
#include "client/app/replays/showing.hpp"

namespace wingmate::app {

void open_showing(Context& context, Showing showing);

/// Shows it from the start, or else a page that says why it cannot.
void open_replay(Context& context, Result<replay::Replay> replay);
void open_replay(Context& context, const std::filesystem::path& file);

}  // namespace wingmate::app
