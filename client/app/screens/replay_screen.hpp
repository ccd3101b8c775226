// Watching a replay.
#pragma once

#include "client/app/context.hpp"
#include "client/replay/projector.hpp"

namespace wingmate::app {

/// A replay that is known to show, and the art that it brings.
struct Showing {
  replay::Projector projector;
  std::vector<content::PackedArt> art;
  std::string warning;  ///< Why it has to do without that art, if it does.

  [[nodiscard]] static Result<Showing> prepare(replay::Replay replay, double at_seconds = 0);
};

void open_showing(Context& context, Showing showing);

/// Shows it from the start, or else a page that says why it cannot.
void open_replay(Context& context, Result<replay::Replay> replay);

}  // namespace wingmate::app
