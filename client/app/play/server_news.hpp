// What a player is told of a server that is stopping, or that has gone quiet.
#pragma once

#include "client/session/session.hpp"

namespace wingmate::app {

/// A sentence on a shutdown or a restart that the server has announced. Empty if there is none.
[[nodiscard]] std::string shutdown_notice(const client::Session& session);

/// How long the game goes on calling a server that has gone quiet without saying why.
[[nodiscard]] std::optional<Tick> unexplained_silence(const client::Session& session);

}  // namespace wingmate::app
