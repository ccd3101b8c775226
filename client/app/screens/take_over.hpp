// Flying on from a moment of a replay, as practice. The computer flies the other ship.
#pragma once

#include "client/app/context.hpp"
#include "client/replay/projector.hpp"

namespace wingmate::app {

/// From the frame on show. The projector must outlive the screen.
[[nodiscard]] Result<> open_take_over(Context& context, const replay::Projector& projector, Seat seat);

}  // namespace wingmate::app
