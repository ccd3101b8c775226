// A room as its server's operator sees it.
#pragma once

#include "server/session/work.hpp"
#include "shared/protocol/messages.hpp"

namespace wingmate::server {

struct MemberReport {
  std::string name;
  std::string host;
  std::optional<Seat> seat;  ///< None for a spectator.
  bool owner = false;
  bool connected = false;
};

struct RoomReport {
  protocol::RoomListing listing;
  std::string code;
  bool open_to_all = false;
  std::size_t bullets = 0;
  Work work = 0;
  std::vector<MemberReport> members;
};

}  // namespace wingmate::server
