#include "server/session/room_context.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "shared/protocol/codec.hpp"
#include "shared/protocol/content_transfer.hpp"

namespace wingmate::server {

SharedOffer make_offer(content::SharedContent content) {
  protocol::Manifest manifest = protocol::manifest_of(content->source);
  return std::make_shared<Offer>(Offer{std::move(content), std::move(manifest)});
}

RoomContext::RoomContext(protocol::ServerLink& link, content::SharedContent content, ServerOptions options)
    : link_(link), offer_(make_offer(std::move(content))), options_(std::move(options)) {
  if (!options_.entropy) {
    options_.entropy = [device = std::make_shared<std::random_device>()] { return (*device)(); };
  }
}

void RoomContext::reconfigure(SharedOffer offer, ServerOptions options) {
  if (!options.entropy) options.entropy = options_.entropy;
  offer_ = std::move(offer);
  options_ = std::move(options);
}

void RoomContext::send(protocol::PeerId peer, const protocol::ServerMessage& message) {
  protocol::write_message(packet_, message);
  link_.send(peer, protocol::channel_of(message), packet_);
}

void RoomContext::send_bulk(protocol::PeerId peer, const protocol::ServerMessage& message,
                            std::size_t packed_bytes) {
  constexpr std::size_t kLeastCost = 4 << 10;  // Setting up zstd takes as long as packing this much.
  send(peer, message);
  bulk_bytes_ += std::max({packet_.size(), packed_bytes, kLeastCost});
}

void RoomContext::count_copy(std::size_t bytes) {
  constexpr std::size_t kTimesQuickerThanPacking = 8;
  bulk_bytes_ += bytes / kTimesQuickerThanPacking;
}

void RoomContext::begin_tick(Time time) {
  now = time;
  ++ticks;
  bulk_bytes_ -= std::min(bulk_bytes_, kBulkBytesPerTick);
}

void RoomContext::dismiss(protocol::PeerId peer, protocol::Closure why) {
  ++counters.closures[static_cast<std::size_t>(why)];
  link_.close(peer, why);
  dismissed_.push_back(peer);
}

std::vector<protocol::PeerId> RoomContext::take_dismissed() { return std::exchange(dismissed_, {}); }

std::uint64_t RoomContext::long_entropy() const {
  const std::uint64_t high = entropy();
  return high << 32 | entropy();
}

void RoomContext::log(const std::string& line) const {
  if (options_.log) options_.log(line);
}

}  // namespace wingmate::server
