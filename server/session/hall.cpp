#include "server/session/hall.hpp"

#include <algorithm>
#include <utility>

#include "shared/protocol/codec.hpp"
#include "shared/protocol/room_code.hpp"

namespace wingmate::server {
namespace {

using protocol::Closure;
using protocol::Intent;

constexpr Tick kHelloTicks = 15 * kTicksPerSecond;
constexpr RateLimit kCodeAttempts{10, std::chrono::seconds(10)};

}  // namespace

Hall::Hall(protocol::ServerLink& link, content::SharedContent content, HallOptions options)
    : house_(link, std::move(content), std::move(options)) {}

void Hall::on_open(protocol::PeerId peer, const protocol::Origin& origin) {
  guests_.emplace(peer, Guest{origin});
}

void Hall::on_message(protocol::PeerId peer, ByteView message) {
  const auto found = guests_.find(peer);
  if (found == guests_.end()) return;
  Guest& guest = found->second;
  const Result<protocol::ClientMessage> read = protocol::read_client_message(message);
  if (guest.room != nullptr) {
    read ? guest.room->receive(*guest.member, *read)
         : guest.room->dismiss(*guest.member, Closure::BadMessage);
  } else if (const auto* hello = read ? std::get_if<protocol::Hello>(&*read) : nullptr) {
    greet(peer, guest, *hello);
  } else {
    turn_away(peer, guest, Closure::BadMessage);
  }
  forget_dismissed();
}

void Hall::on_close(protocol::PeerId peer, Closure why) {
  const auto guest = guests_.extract(peer);
  if (guest && guest.mapped().room != nullptr) guest.mapped().room->lose(*guest.mapped().member, why);
}

void Hall::turn_away(protocol::PeerId peer, const Guest& guest, Closure why) {
  if (refusals_logged_.take(house_.now))
    house_.log(fmt::format("refused {} ({})", guest.origin.host, protocol::label(why)));
  house_.dismiss(peer, why);
}

void Hall::forget_dismissed() {
  for (const protocol::PeerId peer : house_.take_dismissed()) guests_.erase(peer);
}

void Hall::greet(protocol::PeerId peer, Guest& guest, const protocol::Hello& hello) {
  if (hello.ticket) {
    const auto found = rooms_by_code_.find(hello.code);
    guest.member = found == rooms_by_code_.end() ? nullptr : found->second->readmit(peer, hello);
    if (guest.member == nullptr) return turn_away(peer, guest, Closure::SeatGone);
    guest.room = found->second;
    return;
  }
  const OrRefusal<Room*> room = room_for(hello, guest.origin);
  if (!room) return turn_away(peer, guest, room.error());
  if (const auto objection = (*room)->objection(hello.intent, guest.origin.host))
    return turn_away(peer, guest, *objection);
  guest.room = *room;
  guest.member = &guest.room->admit(peer, guest.origin.host, hello);
}

std::size_t Hall::rooms_held_by(const std::string& host) const {
  return std::count_if(rooms_.begin(), rooms_.end(),
                       [&](const std::unique_ptr<Room>& room) { return room->seats_someone_from(host); });
}

Hall::OrRefusal<Room*> Hall::room_for(const protocol::Hello& hello, const protocol::Origin& origin) {
  const HallOptions& options = house_.options();
  if (house_.closing_at) return tl::unexpected(Closure::ServerStopping);
  if (hello.intent != Intent::Watch && origin.limited &&
      rooms_held_by(origin.host) >= options.max_rooms_per_address) {
    return tl::unexpected(Closure::TooManyConnections);
  }
  if (!hello.code.empty()) return room_by_code(hello, origin);
  if (options.only_code) {
    if (!(rooms_.empty() ? options.open_to_all : rooms_[0]->open_to_all()))
      return tl::unexpected(Closure::CodeNeeded);
    return room_by_code({.intent = hello.intent, .code = protocol::canonical_code(*options.only_code)},
                        origin);
  }
  if (hello.intent == Intent::OpenRoom) return open_room({}, false);
  for (const std::unique_ptr<Room>& room : rooms_) {
    if (room->open_to_all() && room->connected_players() > 0 && !room->objection(hello.intent, origin.host))
      return room.get();
  }
  if (hello.intent == Intent::Watch) return tl::unexpected(Closure::NoSuchRoom);
  return open_room({}, true);
}

/// Any code that names no room costs an attempt, even where it opens one: the answer tells a guesser
/// just as much. With no attempt left, right codes are refused too.
Hall::OrRefusal<Room*> Hall::room_by_code(const protocol::Hello& hello, const protocol::Origin& origin) {
  const HallOptions& options = house_.options();
  RateLimit unlimited = kCodeAttempts;
  RateLimit& attempts = origin.limited
                            ? code_attempts_by_host_.try_emplace(origin.host, kCodeAttempts).first->second
                            : unlimited;
  if (!attempts.allows(house_.now)) return tl::unexpected(Closure::TooManyAttempts);
  if (const auto found = rooms_by_code_.find(hello.code); found != rooms_by_code_.end()) return found->second;
  attempts.take(house_.now);
  if (hello.intent == Intent::Watch ||
      (options.only_code && hello.code != protocol::canonical_code(*options.only_code))) {
    return tl::unexpected(Closure::NoSuchRoom);
  }
  return open_room(hello.code, options.only_code && options.open_to_all);
}

Hall::OrRefusal<Room*> Hall::open_room(std::string code, bool open_to_all) {
  if (overloaded_ || rooms_.size() >= house_.options().max_rooms) return tl::unexpected(Closure::ServerFull);
  while (code.empty() || rooms_by_code_.contains(code)) code = protocol::make_room_code(house_.entropy());
  rooms_.push_back(std::make_unique<Room>(house_, ++rooms_opened_, code, open_to_all));
  return rooms_by_code_[code] = rooms_.back().get();
}

void Hall::sweep() {
  for (auto& [peer, guest] : guests_) {
    if (guest.room == nullptr && (guest.waited += kTicksPerSecond) > kHelloTicks)
      turn_away(peer, guest, Closure::Idle);
  }
  std::erase_if(code_attempts_by_host_, [&](const auto& entry) { return entry.second.is_full(house_.now); });
}

void Hall::tick(Time now) {
  house_.begin_tick(now);
  if (house_.closing_at && (now >= *house_.closing_at || rooms_.empty())) return close_all();
  for (std::unique_ptr<Room>& room : rooms_) {
    room->tick();
    if (!room->deserted()) continue;
    room->close(Closure::RoomClosed);
    rooms_by_code_.erase(room->code());
    room.reset();
  }
  std::erase(rooms_, nullptr);
  forget_dismissed();
  if (++ticks_ % kTicksPerSecond == 0) sweep();
  forget_dismissed();
}

void Hall::close_all() {
  for (const std::unique_ptr<Room>& room : rooms_) room->close(Closure::ServerStopping);
  forget_dismissed();
  for (const auto& [peer, guest] : guests_) house_.dismiss(peer, Closure::ServerStopping);
  forget_dismissed();
  rooms_by_code_.clear();
  rooms_.clear();
}

std::size_t Hall::player_count() const {
  std::size_t players = 0;
  for (const std::unique_ptr<Room>& room : rooms_) players += room->connected_players();
  return players;
}

const Room* Hall::find_room(const std::string& code) const {
  const auto found = rooms_by_code_.find(code);
  return found == rooms_by_code_.end() ? nullptr : found->second;
}

}  // namespace wingmate::server
