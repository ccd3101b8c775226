#include "server/session/room_context.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "shared/protocol/codec.hpp"
#include "shared/protocol/content_transfer.hpp"

namespace wingmate::server {

RoomContext::RoomContext(protocol::ServerLink& link, content::SharedContent content, ServerOptions options)
    : link_(link),
      content_(std::move(content)),
      manifest_(protocol::manifest_of(content_->source)),
      options_(std::move(options)) {
  if (!options_.entropy) {
    options_.entropy = [device = std::make_shared<std::random_device>()] { return (*device)(); };
  }
}

void RoomContext::send(protocol::PeerId peer, const protocol::ServerMessage& message) {
  protocol::write_message(packet_, message);
  link_.send(peer, protocol::channel_of(message), packet_);
}

void RoomContext::send_bulk(protocol::PeerId peer, const protocol::ServerMessage& message) {
  constexpr std::size_t kLeastCost = 4 << 10;  // Setting up zstd takes as long as packing this much.
  send(peer, message);
  bulk_bytes_ += std::max(packet_.size(), kLeastCost);
}

void RoomContext::begin_tick(Time time) {
  now = time;
  bulk_bytes_ -= std::min(bulk_bytes_, kBulkBytesPerTick);
}

void RoomContext::dismiss(protocol::PeerId peer, protocol::Closure why) {
  ++counters.closures[static_cast<std::size_t>(why)];
  link_.close(peer, why);
  dismissed_.push_back(peer);
}

std::vector<protocol::PeerId> RoomContext::take_dismissed() { return std::exchange(dismissed_, {}); }

void RoomContext::log(const std::string& line) const {
  if (options_.log) options_.log(line);
}

}  // namespace wingmate::server
