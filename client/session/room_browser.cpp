#include "client/session/room_browser.hpp"

#include "shared/protocol/codec.hpp"

namespace wingmate::client {

void RoomBrowser::on_open() {
  Bytes packet;
  protocol::write_message(packet, protocol::Hello{.intent = protocol::Intent::Browse});
  link_.send(protocol::Hello::kChannel, packet);
}

void RoomBrowser::on_message(ByteView message) {
  Result<protocol::ServerMessage> read = protocol::read_server_message(message);
  if (auto* list = read ? std::get_if<protocol::RoomList>(&*read) : nullptr) {
    list_ = std::move(*list);
  } else {
    refusal_ = protocol::Closure::BadMessage;
  }
  link_.close(refusal_.value_or(protocol::Closure::Left));
}

}  // namespace wingmate::client
