#include "server/session/server.hpp"

#include <algorithm>
#include <utility>

#include "shared/protocol/codec.hpp"
#include "shared/protocol/room_code.hpp"

namespace wingmate::server {
namespace {

using protocol::Closure;
using protocol::Intent;

constexpr Tick kHelloTicks = 15 * kTicksPerSecond;
/// A client gives up on its welcome a little later.
constexpr Tick kWaitForRoomTicks = 12 * kTicksPerSecond;
constexpr RateLimit kCodeAttempts{10, std::chrono::seconds(10)};

}  // namespace

Server::Server(protocol::ServerLink& link, content::SharedContent content, ServerOptions options)
    : context_(link, std::move(content), std::move(options)) {
  if (const std::optional<std::string>& code = context_.options().only_code)
    only_code_ = protocol::canonical_code(*code);
}

void Server::on_open(protocol::PeerId peer, const protocol::PeerAddress& address) {
  clients_.emplace(peer, Client{address});
}

void Server::on_message(protocol::PeerId peer, ByteView message) {
  const auto found = clients_.find(peer);
  if (found == clients_.end()) return;
  Client& client = found->second;
  const Result<protocol::ClientMessage> read = protocol::read_client_message(message);
  if (client.room != nullptr) {
    read ? client.room->receive(*client.member, *read)
         : client.room->dismiss(*client.member, Closure::BadMessage);
  } else if (const auto* hello = read ? std::get_if<protocol::Hello>(&*read) : nullptr;
             hello != nullptr && !std::exchange(client.has_spoken, true)) {
    greet(peer, client, *hello);
  } else {
    turn_away(peer, client, Closure::BadMessage);
  }
  forget_dismissed();
}

void Server::on_close(protocol::PeerId peer, Closure why) {
  const auto client = clients_.extract(peer);
  if (client && client.mapped().room != nullptr) client.mapped().room->lose(*client.mapped().member, why);
}

void Server::turn_away(protocol::PeerId peer, const Client& client, Closure why) {
  if (refusals_logged_.take(context_.now))
    context_.log(fmt::format("refused {} ({})", client.address.host, protocol::label(why)));
  context_.dismiss(peer, why);
}

void Server::forget_dismissed() {
  for (const protocol::PeerId peer : context_.take_dismissed()) clients_.erase(peer);
}

void Server::greet(protocol::PeerId peer, Client& client, const protocol::Hello& hello) {
  if (banned_hosts_.contains(client.address.host)) return turn_away(peer, client, Closure::Banned);
  if (hello.rules_version != sim::kRulesVersion) return turn_away(peer, client, Closure::OtherVersion);
  if (hello.ticket) return give_seat_back(peer, client, hello);
  if (context_.closing_at) return turn_away(peer, client, Closure::ServerStopping);
  if (hello.intent == Intent::Browse) return list_rooms(peer, client.address.host);
  if (place(peer, client, hello)) return;
  if (!opens_rooms()) return turn_away(peer, client, Closure::ServerFull);
  waiters_.push_back({peer, hello});
}

/// No limit applies: the seat has been counted already.
void Server::give_seat_back(protocol::PeerId peer, Client& client, const protocol::Hello& hello) {
  for (const std::unique_ptr<Room>& room : rooms_) {
    client.member = room->readmit(peer, hello);
    if (client.member == nullptr) continue;
    client.room = room.get();
    // Bans, limits and the operator's list go by where a player is now.
    Member& member = *client.member;
    if (const std::string before = std::exchange(member.host, client.address.host); before != member.host) {
      context_.log(fmt::format("room {}: player {:?} from {} is now at {}", room->number(),
                               member.player.name, before, member.host));
    }
    return;
  }
  turn_away(peer, client, Closure::SeatGone);
}

void Server::list_rooms(protocol::PeerId peer, const std::string& host) {
  protocol::RoomList list;
  for (const bool has_seat : {true, false}) {
    for (const std::unique_ptr<Room>& room : rooms_) {
      if (!room->open_to_all() || room->connected_players() == 0) continue;
      if (room->objection(Intent::Play, host).has_value() == has_seat) continue;
      if (list.rooms.size() < protocol::kMostListedRooms) {
        list.rooms.push_back(room->listing(host));
      } else {
        ++list.unlisted;
      }
    }
  }
  context_.send(peer, list);
}

bool Server::place(protocol::PeerId peer, Client& client, const protocol::Hello& hello) {
  const OrRefusal<Room*> room = room_for(hello, client);
  if (!room && room.error() == Closure::ServerFull) return false;
  if (const auto objection = room ? (*room)->objection(hello.intent, client.address.host) : room.error()) {
    turn_away(peer, client, *objection);
  } else {
    client.room = *room;
    client.member = &client.room->admit(peer, client.address.host, hello);
  }
  return true;
}

bool Server::opens_rooms() const {
  return !context_.closing_at && (!context_.headroom.overloaded || has_only_a_heavy_room()) &&
         rooms_.size() < context_.options().max_rooms;
}

void Server::set_headroom(const Headroom& headroom) {
  context_.headroom = headroom;
  for (; !waiters_.empty(); waiters_.pop_front()) {
    const auto& [peer, hello] = waiters_.front();
    const auto found = clients_.find(peer);
    if (found == clients_.end()) continue;
    Client& client = found->second;
    if (context_.closing_at || banned_hosts_.contains(client.address.host)) {
      greet(peer, client, hello);  // Which now turns it away.
    } else if (!place(peer, client, hello)) {
      if (client.waited < kWaitForRoomTicks && rooms_.size() < context_.options().max_rooms) break;
      turn_away(peer, client, Closure::ServerFull);
    }
  }
  forget_dismissed();
}

bool Server::make_way_for(const std::string& host) {
  const auto is_held = [&](const std::unique_ptr<Room>& room) { return room->seats_someone_from(host); };
  std::size_t held = std::ranges::count_if(rooms_, is_held);
  const std::size_t most = context_.options().max_rooms_per_address;
  for (auto room = rooms_.begin(); room != rooms_.end() && held >= most; ++room) {
    if (!is_held(*room)) continue;
    (*room)->free_seats_kept_for(host);
    if (!is_held(*room)) --held;
  }
  return held < most;
}

Server::OrRefusal<Room*> Server::room_for(const protocol::Hello& hello, Client& client) {
  const ServerOptions& options = context_.options();
  const protocol::PeerAddress& address = client.address;
  if (hello.intent != Intent::Watch && address.limited && !make_way_for(address.host))
    return tl::unexpected(Closure::TooManyConnections);
  if (hello.listed_room) {
    Room* room = room_numbered(*hello.listed_room);
    if (room == nullptr || !room->open_to_all()) return tl::unexpected(Closure::RoomClosed);
    return room;
  }
  if (!hello.code.empty()) return room_by_code(hello, client);
  if (only_code_) {
    if (!(rooms_.empty() ? options.open_to_all : rooms_[0]->open_to_all()))
      return tl::unexpected(Closure::CodeNeeded);
    return room_by_code({.intent = hello.intent, .code = *only_code_}, client);
  }
  if (hello.intent == Intent::OpenRoom) return open_room({}, false);
  for (const std::unique_ptr<Room>& room : rooms_) {
    if (room->open_to_all() && room->connected_players() > 0 && !room->objection(hello.intent, address.host))
      return room.get();
  }
  if (hello.intent == Intent::Watch) return tl::unexpected(Closure::NoSuchRoom);
  return open_room({}, true);
}

/// Any code that names no room costs an attempt, even where it opens one: the answer tells a guesser
/// just as much. With no attempt left, right codes are refused too.
Server::OrRefusal<Room*> Server::room_by_code(const protocol::Hello& hello, Client& client) {
  const ServerOptions& options = context_.options();
  const protocol::PeerAddress& address = client.address;
  RateLimit unlimited = kCodeAttempts;
  RateLimit& attempts = address.limited && !std::exchange(client.has_guessed, true)
                            ? code_attempts_by_host_.try_emplace(address.host, kCodeAttempts).first->second
                            : unlimited;
  if (!attempts.allows(context_.now)) return tl::unexpected(Closure::TooManyAttempts);
  if (const auto found = rooms_by_code_.find(hello.code); found != rooms_by_code_.end()) return found->second;
  attempts.take(context_.now);
  if (hello.intent == Intent::Watch || (only_code_ && hello.code != *only_code_)) {
    return tl::unexpected(Closure::NoSuchRoom);
  }
  return open_room(hello.code, only_code_ && options.open_to_all);
}

Server::OrRefusal<Room*> Server::open_room(std::string code, bool open_to_all) {
  if (!opens_rooms() || (rooms_.size() >= context_.headroom.rooms && !has_only_a_heavy_room()))
    return tl::unexpected(Closure::ServerFull);
  if (code.empty()) code = unused_code();
  return add_room(std::make_unique<Room>(context_, ++rooms_opened_, code, open_to_all));
}

Room* Server::add_room(std::unique_ptr<Room> room) {
  rooms_by_code_[room->code()] = room.get();
  return rooms_.emplace_back(std::move(room)).get();
}

Room* Server::room_numbered(std::uint64_t number) const {
  const auto found = std::ranges::find(rooms_, number, &Room::number);
  return found == rooms_.end() ? nullptr : found->get();
}

std::string Server::unused_code() const {
  std::string code;
  while (code.empty() || rooms_by_code_.contains(code)) code = protocol::make_room_code(context_.entropy());
  return code;
}

void Server::renew_code(Room& room) {
  const std::string code = unused_code();
  rooms_by_code_.erase(room.code());
  rooms_by_code_[code] = &room;
  only_code_ = code;
  room.take_new_code(code);
}

void Server::sweep() {
  for (auto& [peer, client] : clients_) {
    if (client.room == nullptr && (client.waited += kTicksPerSecond) > kHelloTicks)
      turn_away(peer, client, Closure::Idle);
  }
  std::erase_if(code_attempts_by_host_,
                [&](const auto& entry) { return entry.second.is_full(context_.now); });
}

void Server::tick(Time now) {
  context_.begin_tick(now);
  work_ = 0;
  if (!context_.saves_games && drained()) return close_all();
  for (std::unique_ptr<Room>& room : rooms_) {
    if (room->wants_new_code()) renew_code(*room);
    room->tick(rooms_.size() == 1);
    work_ += room->work();
    if (!room->deserted()) continue;
    room->close(Closure::RoomClosed);
    rooms_by_code_.erase(room->code());
    room.reset();
  }
  std::erase(rooms_, nullptr);
  if (context_.ticks % kTicksPerSecond == 0) sweep();
  forget_dismissed();
}

void Server::close_all() {
  for (const std::unique_ptr<Room>& room : rooms_) room->close(Closure::ServerStopping);
  forget_dismissed();
  for (const auto& [peer, client] : clients_) context_.dismiss(peer, Closure::ServerStopping);
  forget_dismissed();
  rooms_by_code_.clear();
  rooms_.clear();
}

std::size_t Server::player_count() const {
  std::size_t players = 0;
  for (const std::unique_ptr<Room>& room : rooms_) players += room->connected_players();
  return players;
}

const Room* Server::find_room(const std::string& code) const {
  const auto found = rooms_by_code_.find(code);
  return found == rooms_by_code_.end() ? nullptr : found->second;
}

}  // namespace wingmate::server
