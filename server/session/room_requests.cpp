// What a room does with each message from its members.
#include <algorithm>
#include <tuple>

#include "server/session/room.hpp"
#include "shared/sim/validate.hpp"

namespace wingmate::server {

using protocol::Closure;

void Room::receive(Member& member, const protocol::ClientMessage& message) {
  member.last_heard = scene().tick;
  if (!std::holds_alternative<protocol::Inputs>(message)) {
    if (!member.requests.take(context_.now)) return dismiss(member, Closure::Flooding);
    member.last_spoke = scene().tick;
  }
  std::visit([&](const auto& kind) { handle(member, kind); }, message);
}

void Room::handle(Member& member, const protocol::Hello& /*hello*/) { dismiss(member, Closure::BadMessage); }

void Room::handle(Member& member, const protocol::Inputs& inputs) {
  member.known_until = std::clamp(inputs.known_until, member.known_until, scene().tick);
  const std::uint32_t late = member.inputs.receive(inputs, scene().tick, true_scene_.clock());
  member.counts.late_inputs += late;
  context_.counters.late_inputs += late;
  member.slack = inputs.slack;
}

void Room::handle(Member& member, const protocol::Choose& choose) {
  if (!member.seat) return;
  if (in_lobby()) {
    member.player.ship = choose.ship;
    member.player.ready = choose.ready;
  } else if (choose.ready) {
    member.player.sits_out = false;
  }
  view_changed_ = true;
}

void Room::handle(Member& member, const protocol::StartNow& /*start*/) {
  if (member.player.ready && starts_anyway_at_) starts_anyway_at_ = scene().tick;
}

void Room::handle(Member& member, const protocol::Configure& configure) {
  if (member.seat != owner_ || !sim::is_valid(rules_for(configure.settings), content())) return;
  // Whoever agreed to one game has not agreed to another.
  Member* partner = seats_[partner_of(owner_)];
  const auto game_of = [this](const protocol::RoomSettings& settings) {
    return std::tuple(rules_for(settings), settings.seed, settings.daily);
  };
  if (partner != nullptr && game_of(configure.settings) != game_of(settings_)) partner->player.ready = false;
  settings_ = configure.settings;
  view_changed_ = true;
  if (!settings_.spectators) expel([](const Member& other) { return !other.seat; }, Closure::NoSpectators);
}

void Room::handle(Member& member, const protocol::RemovePartner& /*remove*/) {
  constexpr std::size_t kMostBans = 64;
  Member* partner = seats_[partner_of(owner_)];
  if (member.seat != owner_ || partner == nullptr) return;
  // Freeing the seat of a partner whose game crashed must not keep them out.
  if (!partner->silent && banned_hosts_.size() < kMostBans) banned_hosts_.insert(partner->host);
  dismiss(*partner, Closure::Removed);
}

void Room::handle(Member& member, const protocol::RenewCode& /*renew*/) {
  if (member.seat == owner_ && context_.options().only_code) wants_new_code_ = true;
}

void Room::take_new_code(std::string code) {
  code_ = std::move(code);
  wants_new_code_ = false;
  view_changed_ = true;
}

void Room::handle(Member& member, const protocol::Say& say) {
  if (!member.seat || !member.peer || say.text.empty()) return;
  if (member.chat.take(context_.now)) {
    send_to_all(protocol::Said{member.seat, say.text});
  } else {
    context_.send(*member.peer,
                  protocol::Said{std::nullopt, "That was not sent: you are chatting too fast."});
  }
}

void Room::handle(Member& member, const protocol::WantScene& want) {
  if (want.desynced && !member.wants_scene) {
    ++context_.counters.desyncs;
    log(member, "reported a desync");
  }
  member.wants_scene = true;
}

void Room::handle(Member& member, const protocol::GotPieces& /*got*/) {
  if (member.scene_upload) member.scene_upload->take_receipt();
}

void Room::handle(Member& member, const protocol::WantTexts& want) {
  if (!member.may_want_texts) return dismiss(member, Closure::BadMessage);
  member.may_want_texts = false;
  member.wants_texts = want;
}

void Room::handle(Member& member, const protocol::WantArt& want) {
  if (!member.art.start(want)) dismiss(member, Closure::BadMessage);
}

void Room::handle(Member& member, const protocol::GotArt& receipt) { member.art.confirm(receipt); }

void Room::handle(Member& member, const protocol::BoardQuestion& question) {
  if (!member.boards) member.boards = std::make_unique<BoardFeed>();
  member.boards->ask(question);
}

}  // namespace wingmate::server
