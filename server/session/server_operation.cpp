// What an operator does to a running server.
#include <fmt/ranges.h>

#include <map>

#include "server/session/server.hpp"

namespace wingmate::server {

std::vector<RoomReport> Server::report_rooms() const {
  std::vector<RoomReport> reports;
  reports.reserve(rooms_.size());
  for (const std::unique_ptr<Room>& room : rooms_) reports.push_back(room->report());
  return reports;
}

Result<std::size_t> Server::kick(const std::string& name, std::optional<std::uint64_t> room_number) {
  const auto is_named = [&](const Member& member) { return member.player.name == name; };
  std::vector<std::uint64_t> numbers;
  for (const std::unique_ptr<Room>& room : rooms_) {
    if (room_number.value_or(room->number()) == room->number() && room->holds(is_named))
      numbers.push_back(room->number());
  }
  if (numbers.empty()) return fail("nobody {} is called {:?}", room_number ? "in that room" : "here", name);
  if (numbers.size() > 1)
    return fail("{:?} is a name in rooms {}. Choose one with --room", name, fmt::join(numbers, ", "));
  const std::size_t kicked = room_numbered(numbers[0])->expel(is_named, protocol::Closure::Kicked);
  forget_dismissed();
  return kicked;
}

std::size_t Server::set_bans(std::set<std::string> hosts) {
  banned_hosts_ = std::move(hosts);
  const auto is_banned = [&](const Member& member) { return banned_hosts_.contains(member.host); };
  std::size_t expelled = 0;
  for (const std::unique_ptr<Room>& room : rooms_)
    expelled += room->expel(is_banned, protocol::Closure::Banned);
  forget_dismissed();
  return expelled;
}

void Server::say(const std::string& text) {
  for (const std::unique_ptr<Room>& room : rooms_) room->send_to_all(protocol::Said{std::nullopt, text});
}

void Server::drain(Time deadline, bool saves_games) {
  context_.closing_at = deadline;
  context_.saves_games = saves_games;
}

bool Server::drained() const {
  const auto may_finish = [](const std::unique_ptr<Room>& room) { return room->may_finish(); };
  return context_.closing_at &&
         (context_.now >= *context_.closing_at || std::ranges::none_of(rooms_, may_finish));
}

std::vector<SavedRoom> Server::save_games() const {
  std::vector<SavedRoom> saved;
  for (const std::unique_ptr<Room>& room : rooms_) {
    if (room->has_game()) saved.push_back(room->save());
  }
  return saved;
}

void Server::close_for_restart() {
  for (const std::unique_ptr<Room>& room : rooms_) {
    if (room->has_game()) room->close(protocol::Closure::Restarting);
  }
  close_all();
}

void Server::resume(std::vector<SavedRoom> rooms) {
  std::map<content::SharedContent, SharedOffer> offers{{context_.offer()->content, context_.offer()}};
  for (SavedRoom& saved : rooms) {
    SharedOffer& offer = offers[saved.content];
    if (!offer) offer = make_offer(saved.content);
    add_room(std::make_unique<Room>(context_, ++rooms_opened_, offer, std::move(saved)));
  }
}

}  // namespace wingmate::server
