// What a room tells of itself: to someone who looks for a game, and to the operator.
#include "server/session/room.hpp"

namespace wingmate::server {

protocol::RoomListing Room::listing(const std::string& host) const {
  protocol::RoomListing listing{
      .number = number_,
      .stage = content().stages[in_lobby() ? settings_.first_stage : scene().run.stage].name,
      .difficulty = in_lobby() ? settings_.difficulty : scene().rules.difficulty,
      .in_lobby = in_lobby(),
      .may_play = !objection(protocol::Intent::Play, host),
      .may_watch = !objection(protocol::Intent::Watch, host),
      .mode = in_lobby() ? settings_.mode : scene().rules.mode};
  for (const Seat seat : {owner_, partner_of(owner_)}) {
    if (seats_[seat] != nullptr) listing.players.push_back(seats_[seat]->player.name);
  }
  return listing;
}

RoomReport Room::report() const {
  RoomReport report{listing({}), code_, open_to_all(), scene().barrage.size(), true_scene_.meter().recent()};
  for (const Member& member : members_) {
    report.members.push_back(
        {member.player.name, member.host, member.seat, member.seat == owner_, member.peer.has_value()});
  }
  return report;
}

}  // namespace wingmate::server
