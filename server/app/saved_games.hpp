// The file in which games wait between a server's stop and its next start.
#pragma once

#include <filesystem>

#include "server/session/server.hpp"

namespace wingmate::server {

/// Players come back to a port, so each has a file of its own, and servers can share a folder.
[[nodiscard]] std::filesystem::path saved_games_file(const std::filesystem::path& folder, std::uint16_t port);

/// Writes a file there and removes it, so that an operator hears of trouble at the start and not at the end.
[[nodiscard]] Result<> try_saving_in(const std::filesystem::path& folder);

/// Saves the games that are left, and tells their players to wait. If it fails, nobody has been told.
[[nodiscard]] Result<> save_games(Server& server, const std::filesystem::path& file);

/// Takes up the games in `file`, if it is there, and removes it. One that cannot be used is logged and left,
/// in case the release that wrote it is started again.
void resume_games(Server& server, const content::SharedContent& at_hand, const std::filesystem::path& file);

}  // namespace wingmate::server
