#include "shared/transport/reliable_channels.hpp"

#include <algorithm>
#include <utility>

namespace wingmate::transport {
namespace {

using namespace std::chrono_literals;
using protocol::Channel;
using protocol::Closure;

constexpr std::size_t kMostBacklogBytes = protocol::kMostBulkBytes + (4 << 20);
/// For a peer that talks but never acknowledges.
constexpr Duration kLongestUnacknowledged = 30s;
/// Our own headers, and those of UDP and IPv4.
constexpr std::size_t kChunkOverhead = 1 + EnetPeer::kOverhead + Cipher::kOverhead + 28;

constexpr Duration kShortestResendWait = 150ms;
constexpr Duration kLongestResendWait = 3s;
/// A full chunk may take this much longer than the small datagrams that gave the round trip.
constexpr Duration kSlowestChunkTime = 80ms;
/// How much later than usual an acknowledgement may come, after a newer chunk's, by jitter alone.
constexpr Duration kReorderMargin = 40ms;
/// After this long with nothing to send, the link's speed is measured afresh.
constexpr Duration kSpeedLifetime = 2s;

}  // namespace

ReliableChannels::ReliableChannels(EnetPeer::Output output, StreamLimits sending, StreamLimits receiving,
                                   Duration round_trip)
    : sending_(sending),
      receiving_(receiving),
      round_trip_(round_trip),
      enet_(std::move(output), receiving.most_ahead_bytes) {}

void ReliableChannels::send(Channel channel, ByteView message) {
  if (fault_) return;
  if (message.size() > sending_.most_message_bytes) {
    fault_ = Closure::BadMessage;
  } else if (backlog_bytes_ + message.size() > kMostBacklogBytes) {
    fault_ = Closure::Lost;
  } else {
    stream(channel).backlog.emplace_back(message.begin(), message.end());
    backlog_bytes_ += sizeof(Bytes) + message.size();
  }
}

ReliableChannels::Arrivals ReliableChannels::receive(Time now) {
  Arrivals arrivals;
  for (const EnetPeer::Packet& packet : enet_.service()) assemble(packet, arrivals.messages);
  arrivals.acknowledged_chunks = read_receipts(now);
  return arrivals;
}

void ReliableChannels::assemble(const EnetPeer::Packet& packet, std::vector<Bytes>& messages) {
  Bytes& arriving = stream(packet.channel).arriving;
  if (arriving.size() + packet.bytes.size() - 1 > receiving_.most_message_bytes) fault_ = Closure::BadMessage;
  if (fault_) return;
  arriving.insert(arriving.end(), packet.bytes.begin(), packet.bytes.end() - 1);
  if (packet.bytes.back() != 0) messages.push_back(std::exchange(arriving, {}));
}

std::size_t ReliableChannels::read_receipts(Time now) {
  std::size_t count = 0;
  for (Chunk& chunk : sent_) {
    if (!chunk.receipt.acknowledged || chunk.state == Chunk::State::Delivered) continue;
    const Duration took = now - chunk.departure.at;
    if (chunk.state == Chunk::State::InFlight && chunk.channel == Channel::Bulk)
      pacer_.note_acknowledged(chunk.departure, !chunk.resent, now);
    if (!chunk.resent) {
      round_trip_ += (took - round_trip_) / 4;
      timeouts_ = 0;
    }
    // A very prompt acknowledgement of a resent chunk is a late one of its first sending.
    if (!chunk.resent || took > round_trip_ * 3 / 4)
      newest_delivered_left_at_ = std::max(newest_delivered_left_at_, chunk.departure.at);
    chunk.state = Chunk::State::Delivered;
    progress_at_ = now;
    ++count;
  }
  for (; !sent_.empty() && sent_.front().state == Chunk::State::Delivered; sent_.pop_front())
    ahead_bytes_ -= sent_.front().size;
  return count;
}

/// A chunk is lost if a newer one got through, or if nothing has for a while. That wait grows only slowly:
/// with the usual doubling, a message that is lost three times is seconds late.
void ReliableChannels::find_losses(Time now) {
  const Duration usual_wait = std::max(round_trip_ * 5 / 4 + kReorderMargin, kShortestResendWait);
  const Duration wait = std::min(usual_wait * (4 + std::min(timeouts_, 8)) / 4, kLongestResendWait);
  bool timed_out = false;
  for (Chunk& chunk : sent_) {
    if (chunk.state != Chunk::State::InFlight) continue;
    const Time left_at = chunk.departure.at;
    const bool overtaken =
        left_at < newest_delivered_left_at_ && now - left_at > round_trip_ + kReorderMargin;
    const Duration extra = chunk.channel == Channel::Bulk ? kSlowestChunkTime : Duration{};
    if (!overtaken && now - std::max(left_at, progress_at_) < wait + extra) continue;
    timed_out |= !overtaken;
    chunk.state = Chunk::State::Lost;
    if (chunk.channel == Channel::Bulk) pacer_.note_lost(chunk.departure, overtaken);
  }
  if (timed_out) ++timeouts_;
}

/// `Control` messages are few and small, and people wait for them.
bool ReliableChannels::may_send(Channel channel, Time now) const {
  return channel != Channel::Bulk || pacer_.may_send(now);
}

void ReliableChannels::flush(Time now) {
  if (fault_ || !is_sending()) return;
  if (sent_.empty()) {
    if (now - progress_at_ > kSpeedLifetime) pacer_.restart();
    progress_at_ = now;
  }
  if (now - progress_at_ > kLongestUnacknowledged) fault_ = Closure::Lost;
  find_losses(now);
  for (Chunk& chunk : sent_) {
    if (chunk.state != Chunk::State::Lost || !may_send(chunk.channel, now)) continue;
    chunk.resent = true;
    depart(chunk, now);
    enet_.resend(chunk.receipt);
  }
  send_backlog(Channel::Control, now);
  send_backlog(Channel::Bulk, now);
  std::ignore = enet_.service();
}

void ReliableChannels::send_backlog(Channel channel, Time now) {
  Stream& out = stream(channel);
  while (!out.backlog.empty() && may_send(channel, now) &&
         ahead_bytes_ + EnetPeer::kMostPacketBytes < sending_.most_ahead_bytes) {
    const std::size_t room = channel == Channel::Bulk
                                 ? std::min(pacer_.chunk_bytes() - kChunkOverhead, kMostChunkBytes)
                                 : kMostChunkBytes;
    const ByteView rest = ByteView(out.backlog.front()).subspan(out.sent_of_first);
    const ByteView piece = rest.first(std::min(rest.size(), room));
    const bool is_last = piece.size() == rest.size();
    Bytes packet(piece.begin(), piece.end());
    packet.push_back(is_last ? 1 : 0);

    Chunk& chunk = sent_.emplace_back(Chunk{channel, packet.size()});
    ahead_bytes_ += chunk.size;
    depart(chunk, now);
    enet_.send(channel, packet, chunk.receipt);

    out.sent_of_first += piece.size();
    if (!is_last) continue;
    backlog_bytes_ -= sizeof(Bytes) + std::exchange(out.sent_of_first, 0);
    out.backlog.pop_front();
  }
}

void ReliableChannels::depart(Chunk& chunk, Time now) {
  chunk.state = Chunk::State::InFlight;
  chunk.departure = chunk.channel == Channel::Bulk ? pacer_.note_sent(chunk.size - 1 + kChunkOverhead, now)
                                                   : DownloadPacer::Departure{now};
}

}  // namespace wingmate::transport
