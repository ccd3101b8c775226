#include "server/session/member.hpp"

#include <algorithm>

#include "shared/protocol/content_transfer.hpp"

namespace wingmate::server {
namespace {

void send_scene_piece(RoomContext& context, protocol::PeerId peer,
                      std::optional<protocol::SceneUpload>& upload) {
  if (!upload) return;
  const std::size_t bytes = std::min(upload->left(), protocol::kScenePieceBytes);
  context.send_bulk(peer, upload->next_piece(), bytes);
  if (upload->left() == 0) upload.reset();
}

}  // namespace

void welcome(RoomContext& context, const Offer& offer, Member& member, protocol::PeerId peer,
             const protocol::Hello& hello, const std::string& code, Tick tick) {
  const std::uint64_t digest = offer.content->digest;
  member.peer = peer;
  member.last_heard = tick;
  member.last_spoke = tick;
  member.inputs.reconnect();
  member.slack.reset();
  member.welcomed_at = tick;
  member.known_until = tick;
  member.wants_scene = true;
  member.scene_upload.reset();
  member.wants_texts.reset();
  member.art = {};
  member.boards.reset();
  member.may_want_texts = std::count(hello.known_contents.begin(), hello.known_contents.end(), digest) == 0;
  protocol::Welcome message{member.seat, member.ticket, code, digest};
  if (member.may_want_texts) message.manifest = offer.manifest;
  message.web_page = context.options().web_page;
  context.send(peer, message);
}

bool send_what_is_wanted(RoomContext& context, const Offer& offer, Member& member, const sim::Scene& scene) {
  if (!member.peer) return false;
  if (member.wants_texts && context.can_send_bulk()) {
    context.send_bulk(*member.peer, protocol::pack_texts(offer.content->source, *member.wants_texts));
    member.wants_texts.reset();
  }
  if (member.scene_upload) {
    if (member.scene_upload->may_go_on() && context.can_send_more_bulk())
      send_scene_piece(context, *member.peer, member.scene_upload);
  } else if (member.wants_scene && context.can_send_bulk() && member.scenes.take(context.now)) {
    context.count_copy(member.scene_upload.emplace(scene).left());
    send_scene_piece(context, *member.peer, member.scene_upload);
    member.wants_scene = false;
    ++context.counters.full_snapshots;
  }
  member.art.send(context, *member.peer, offer.content->source);
  if (member.boards) member.boards->send(context, *member.peer);
  return member.wants_texts || member.wants_scene || member.scene_upload ||
         (member.boards && member.boards->has_more()) || member.art.has_more_of(offer.content->source);
}

}  // namespace wingmate::server
