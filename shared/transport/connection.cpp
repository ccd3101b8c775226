#include "shared/transport/connection.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <new>

namespace wingmate::transport {
namespace {

using protocol::Channel;
using protocol::Closure;

constexpr Duration kLongestSilence = std::chrono::seconds(10);
/// For a peer that talks but never acknowledges.
constexpr Duration kLongestUnacknowledged = std::chrono::seconds(30);
constexpr std::size_t kMostBacklogBytes = protocol::kMostBulkBytes + (4 << 20);

/// A window leaves in one burst, so it must fit a home router's queue and a default socket buffer.
constexpr std::size_t kBulkWindowBytes = 80 << 10;
constexpr std::size_t kControlWindowBytes = kBulkWindowBytes + (16 << 10);

/// A ping and its acknowledgement take 74 bytes. The spread keeps peers that joined together apart.
constexpr std::uint32_t kPingIntervalMs = 1500;
constexpr std::uint32_t kPingSpreadMs = 500;
constexpr int kGoodbyeCopies = 4;

static_assert(protocol::kMostPacketBytes + Cipher::overhead(Channel::Fast) <= kMostSealedBytes);

ENetPacket* new_packet(const std::uint8_t* data, std::size_t size, Channel channel) {
  // Sequenced packets would be dropped when reordered.
  ENetPacket* packet = enet_packet_create(
      data, size, channel == Channel::Fast ? ENET_PACKET_FLAG_UNSEQUENCED : ENET_PACKET_FLAG_RELIABLE);
  if (packet == nullptr) throw std::bad_alloc();
  return packet;
}

/// The datagram of `enet_peer_disconnect_now`, which can only send it once.
auto goodbye_datagram(const ENetPeer& peer, Closure why) {
  const std::uint16_t header =
      ENET_HOST_TO_NET_16(peer.outgoingPeerID | peer.outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
  const ENetProtocolDisconnect command{
      .header = {.command = int{ENET_PROTOCOL_COMMAND_DISCONNECT} | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
                 .channelID = 0xFF},
      .data = ENET_HOST_TO_NET_32(static_cast<std::uint32_t>(why))};
  std::array<std::uint8_t, sizeof header + sizeof command> datagram{};
  std::memcpy(datagram.data(), &header, sizeof header);
  std::memcpy(datagram.data() + sizeof header, &command, sizeof command);
  return datagram;
}

}  // namespace

Connection::Connection(ENetPeer& peer, Time now, std::size_t most_incoming_bytes)
    : peer_(peer), most_incoming_bytes_(most_incoming_bytes), heard_at_(now), acknowledged_at_(now) {
  // ENet's throttle would drop inputs whenever the round trip rises.
  enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                               ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
  // ENet's deadlines run on the wall clock and trip on a lossy link that is alive. `watch` has its own.
  constexpr std::uint32_t kNever = std::numeric_limits<std::uint32_t>::max();
  enet_peer_timeout(&peer, ENET_PEER_TIMEOUT_LIMIT, kNever, kNever);
  enet_peer_ping_interval(&peer,
                          kPingIntervalMs + (peer.incomingPeerID + peer.outgoingPeerID) % kPingSpreadMs);
  peer.windowSize = kControlWindowBytes + kMostSealedBytes;
}

void Connection::send_in_clear(ByteView message) {
  hand_to_enet(Channel::Control, new_packet(message.data(), message.size(), Channel::Control));
}

void Connection::send(Channel channel, ByteView message) {
  if (fault_) return;
  if (message.size() > (channel == Channel::Fast ? protocol::kMostPacketBytes : protocol::kMostBulkBytes)) {
    fault_ = Closure::BadMessage;
  } else if (channel == Channel::Fast) {
    send_sealed(channel, message);
  } else if (backlog_bytes_ + message.size() > kMostBacklogBytes) {
    fault_ = Closure::Lost;
  } else {
    stream(channel).backlog.emplace_back(message.begin(), message.end());
    backlog_bytes_ += sizeof(Bytes) + message.size();
    send_backlog();
  }
}

void Connection::send_backlog() {
  send_backlog(Channel::Control, kControlWindowBytes);
  send_backlog(Channel::Bulk, kBulkWindowBytes);
}

void Connection::send_backlog(Channel channel, std::size_t window_bytes) {
  Stream& out = stream(channel);
  while (!out.backlog.empty() && in_flight_bytes_ < window_bytes && !fault_) {
    const ByteView rest = ByteView(out.backlog.front()).subspan(out.sent_of_first);
    send_sealed(channel, rest.first(std::min(rest.size(), kChunkBytes)));
    out.sent_of_first += kChunkBytes;
    if (rest.size() < kChunkBytes) {
      backlog_bytes_ -= sizeof(Bytes) + out.backlog.front().size();
      out.backlog.pop_front();
      out.sent_of_first = 0;
    }
  }
}

void Connection::send_sealed(Channel channel, ByteView message) {
  if (!cipher_) return;
  ENetPacket* packet = new_packet(nullptr, message.size() + Cipher::overhead(channel), channel);
  cipher_->seal(channel, message, {packet->data, packet->dataLength});
  hand_to_enet(channel, packet);
}

void Connection::hand_to_enet(Channel channel, ENetPacket* packet) {
  if (channel != Channel::Fast) {
    // ENet frees a reliable packet when it is acknowledged, and at the latest when the peer is reset.
    in_flight_bytes_ += packet->dataLength;
    packet->userData = &in_flight_bytes_;
    packet->freeCallback = [](ENetPacket* freed) {
      *static_cast<std::size_t*>(freed->userData) -= freed->dataLength;
    };
  }
  if (enet_peer_send(&peer_, static_cast<std::uint8_t>(channel), packet) != 0) {
    enet_packet_destroy(packet);
    fault_ = Closure::Lost;
  }
}

std::optional<ByteView> Connection::receive(Channel channel, std::span<std::uint8_t> packet) {
  if (!cipher_ || fault_) return std::nullopt;
  const auto chunk = cipher_->open(channel, packet);
  // Links repeat and delay `Fast` packets in the ordinary course of things.
  if (!chunk && channel == Channel::Fast) return std::nullopt;
  const std::size_t earlier_bytes = channel == Channel::Fast ? 0 : stream(channel).arriving.size();
  if (!chunk || earlier_bytes + chunk->size() > most_incoming_bytes_) {
    fault_ = Closure::BadMessage;
    return std::nullopt;
  }
  const bool is_last = channel == Channel::Fast || chunk->size() < kChunkBytes;
  if (is_last && earlier_bytes == 0) return chunk;

  Bytes& arriving = stream(channel).arriving;
  arriving.insert(arriving.end(), chunk->begin(), chunk->end());
  if (!is_last) return std::nullopt;
  assembled_ = std::exchange(arriving, {});
  return assembled_;
}

std::size_t Connection::watch(Time now) {
  cap_resend_wait(peer_, kShortestResendWait);
  const std::uint32_t total = peer_.incomingDataTotal;
  // ENet restarts the total of a peer that declares a bandwidth limit, and lets it wrap.
  const std::uint32_t arrived = total < bytes_heard_ ? total : total - bytes_heard_;
  bytes_heard_ = total;
  if (arrived > 0) heard_at_ = now;
  if (std::exchange(last_acknowledgement_, peer_.lastReceiveTime) != peer_.lastReceiveTime)
    acknowledged_at_ = now;
  if (now - heard_at_ > kLongestSilence || now - acknowledged_at_ > kLongestUnacknowledged)
    fault_ = Closure::Lost;
  return arrived;
}

void Connection::close(Closure why) {
  fault_ = why;
  // The program may be about to exit, so the reason cannot rely on being resent.
  const auto goodbye = goodbye_datagram(peer_, why);
  for (int copy = 0; copy < kGoodbyeCopies; ++copy) send_raw(*peer_.host, peer_.address, goodbye);
  enet_peer_disconnect(&peer_, static_cast<std::uint32_t>(why));
}

}  // namespace wingmate::transport
