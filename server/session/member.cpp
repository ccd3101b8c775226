#include "server/session/member.hpp"

#include <algorithm>

#include "shared/protocol/content_transfer.hpp"
#include "shared/protocol/scene_transfer.hpp"

namespace wingmate::server {

void welcome(RoomContext& context, Member& member, protocol::PeerId peer, const protocol::Hello& hello,
             const std::string& code, Tick tick) {
  const std::uint64_t digest = context.content().digest;
  member.peer = peer;
  member.last_heard = tick;
  member.last_spoke = tick;
  member.inputs.reconnect();
  member.slack.reset();
  member.welcomed_at = tick;
  member.known_until = tick;
  member.wants_scene = true;
  member.wants_texts.reset();
  member.may_want_texts = std::count(hello.known_contents.begin(), hello.known_contents.end(), digest) == 0;
  protocol::Welcome message{member.seat, member.ticket, code, digest};
  if (member.may_want_texts) message.manifest = context.manifest();
  message.web_page = context.options().web_page;
  context.send(peer, message);
}

void send_what_is_wanted(RoomContext& context, Member& member, const sim::Scene& scene) {
  if (!member.peer) return;
  if (member.wants_texts && context.can_send_bulk()) {
    context.send_bulk(*member.peer, protocol::pack_texts(context.content().source, *member.wants_texts));
    member.wants_texts.reset();
  }
  if (member.wants_scene && context.can_send_bulk() && member.scenes.take(context.now)) {
    context.send_bulk(*member.peer, protocol::pack_scene(scene));
    member.wants_scene = false;
    ++context.counters.full_snapshots;
  }
}

}  // namespace wingmate::server
