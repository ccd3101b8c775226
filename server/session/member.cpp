#include "server/session/member.hpp"

#include <algorithm>

#include "shared/protocol/content_transfer.hpp"
#include "shared/protocol/scene_transfer.hpp"

namespace wingmate::server {

void welcome(House& house, Member& member, protocol::PeerId peer, const protocol::Hello& hello,
             const std::string& code, Tick tick) {
  const std::uint64_t digest = house.content().digest;
  member.peer = peer;
  member.player.connected = true;
  member.last_spoke = tick;
  member.inputs.reconnect();
  member.known_until = tick;
  member.wants_scene = true;
  member.wants_texts.reset();
  member.may_want_texts = std::count(hello.known_contents.begin(), hello.known_contents.end(), digest) == 0;
  protocol::Welcome message{member.seat, member.ticket, code, digest};
  if (member.may_want_texts) message.manifest = house.manifest();
  house.send(peer, message);
}

void send_what_is_wanted(House& house, Member& member, const sim::Scene& scene) {
  if (!member.peer) return;
  if (member.wants_texts && house.can_send_bulk()) {
    house.send_bulk(*member.peer, protocol::pack_texts(house.content().source, *member.wants_texts));
    member.wants_texts.reset();
  }
  if (member.wants_scene && house.can_send_bulk() && member.scenes.take(house.now)) {
    house.send_bulk(*member.peer, protocol::pack_scene(scene));
    member.wants_scene = false;
    ++house.counters.full_snapshots;
  }
}

void address_snapshot(protocol::Snapshot& snapshot, Member& member, const protocol::InputLog& log) {
  // A client that is too far behind skips ahead, sees the gap, and asks for the whole scene.
  if (member.known_until < log.first()) member.known_until = log.end();
  log.copy_since(member.known_until, snapshot.inputs);
  snapshot.age_of_first = log.end() - member.known_until;
  snapshot.receipt = member.inputs.take_receipt(log.end());
}

}  // namespace wingmate::server
