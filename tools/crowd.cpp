#include "tools/crowd.hpp"

#include <algorithm>

namespace wingmate::tool {
namespace {

std::optional<protocol::Closure> closure_of(const Bot& bot) { return bot.session().closure(); }

/// A server that has too many callers at once leaves some unanswered.
bool was_refused(const Bot& bot) {
  return closure_of(bot) == protocol::Closure::ServerFull || closure_of(bot) == protocol::Closure::NoAnswer;
}

}  // namespace

Crowd::Group& Crowd::group_with_room() {
  const auto found =
      std::ranges::find_if(groups_, [this](const Group& group) { return group.bots.size() < per_socket_; });
  if (found != groups_.end()) return *found;
  Group& group = groups_.emplace_back();
  if (per_socket_ == 1) return group;
  // If there is no socket to be had, each bot finds that out for itself, and says so.
  if (const auto socket = transport::open_socket())
    group.port = std::make_shared<transport::SharedPort>(*socket);
  return group;
}

void Crowd::add(client::SessionOptions session, client::Pilot pilot) {
  Group& group = group_with_room();
  link_.port = group.port;
  group.bots.emplace_back(link_, std::move(session), std::move(pilot));
  ++size_;
}

void Crowd::drop_one_refused() {
  for (Group& group : groups_) {
    const auto refused = std::ranges::find_if(group.bots, was_refused);
    if (refused == group.bots.end()) continue;
    group.bots.erase(refused);
    --size_;
    return;
  }
}

void Crowd::play(Time now) {
  for (Group& group : groups_) {
    if (group.port) group.port->receive();
    for (Bot& bot : group.bots) bot.play(now);
    if (group.port) group.port->flush();
  }
}

bool Crowd::all_out() const {
  return std::ranges::all_of(groups_, [](const Group& group) {
    return std::ranges::all_of(group.bots, [](const Bot& bot) { return closure_of(bot).has_value(); });
  });
}

std::vector<const client::Session*> Crowd::sessions() const {
  std::vector<const client::Session*> sessions;
  for (const Group& group : groups_) {
    for (const Bot& bot : group.bots) sessions.push_back(&bot.session());
  }
  return sessions;
}

}  // namespace wingmate::tool
