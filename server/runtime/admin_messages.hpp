// What `wingmate-tool admin` asks of a server, and what it is told.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace wingmate::server {

/// Add to the end: after an upgrade, the new tool speaks to the old server.
enum class AdminCommand : std::uint8_t {
  Rooms,
  Kick,
  Ban,
  Unban,
  Bans,
  Say,
  Motd,
  Reload,
  Scores,
  RemoveScore,
  Count
};

struct AdminRequest {
  AdminCommand command = AdminCommand::Rooms;
  std::string argument;
  std::optional<std::uint64_t> room;

  void serialize(auto& archive) { archive(command, argument, room); }
};

struct AdminReply {
  bool done = false;
  std::string text;  ///< The report, or else the cause of the failure.

  void serialize(auto& archive) { archive(done, text); }
};

}  // namespace wingmate::server
