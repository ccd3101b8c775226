// `wingmate-tool bots`: computer players who join a server through the same session code as the game.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>

#include "shared/core/result.hpp"

namespace wingmate::tool {

struct BotOptions {
  std::string address;
  int count = 2;
  double seconds = 10;
  std::string style = "dodge";
  std::filesystem::path password_file;
  bool light = false;
  bool web = false;  ///< The address is of a web port, and they come by WebSocket.
  /// Each room that a bot opens starts at another place in the campaign.
  bool spread = false;
  bool retry = false;  ///< Those who find the server full or busy try again, one on each tick.
  /// When the time is up or SIGTERM comes, a spectator looks into each of their rooms. What it saw comes
  /// before the report.
  bool census = false;
};

/// Plays until the time is up, every bot is out, or a signal comes. Fails if none got in.
[[nodiscard]] Result<> run_bots(const BotOptions& options, std::ostream& out);

}  // namespace wingmate::tool
