#include "shared/transport/connection.hpp"

namespace wingmate::transport {
namespace {

using protocol::Channel;
using protocol::Closure;

constexpr Duration kLongestSilence = std::chrono::seconds(10);
/// A handshake's round trip includes its resends, so a longer one is not believed.
constexpr Duration kLongestFirstRoundTrip = std::chrono::seconds(1);
constexpr int kGoodbyeCopies = 4;

static_assert(protocol::kMostPacketBytes <= EnetPeer::kMostPacketBytes);

}  // namespace

std::optional<Opened> Connection::open(Datagram& datagram, Time now) {
  // Or else a copy from elsewhere that outran a datagram would count in its place.
  if (datagram.route.remote != route_.remote) return std::nullopt;
  const auto opened = cipher_.open({datagram.buffer.data(), datagram.size});
  if (opened) heard_at_ = now;
  return opened;
}

void Connection::send_sealed(Cargo cargo, ByteView payload) {
  cipher_.seal(cargo, payload, socket_.add(route_, payload.size() + Cipher::kOverhead));
  has_spoken_ = true;
}

void Connection::say_goodbye(Closure why) {
  for (int copy = 0; copy < kGoodbyeCopies; ++copy) send_sealed(Cargo::Goodbye, to_wire(why));
}

void Connection::start(StreamLimits sending, StreamLimits receiving, Duration round_trip) {
  reliable_ = std::make_unique<ReliableChannels>(
      [this](ByteView datagram) { send_sealed(Cargo::Reliable, datagram); }, sending, receiving,
      std::min(round_trip, kLongestFirstRoundTrip));
}

void Connection::send(Channel channel, ByteView message) {
  if (channel != Channel::Fast) {
    reliable_->send(channel, message);
  } else if (message.size() <= protocol::kMostPacketBytes) {
    send_sealed(Cargo::Fast, fast_.wrap(message));
  } else {
    sent_too_much_ = true;
  }
}

std::optional<Closure> Connection::watch(Time now) {
  if (!has_spoken_ && now >= spoke_at_ + kKeepAliveInterval) send_sealed(Cargo::KeepAlive);
  if (std::exchange(has_spoken_, false)) spoke_at_ = now;
  if (now - heard_at_ > kLongestSilence) return Closure::Lost;
  return sent_too_much_ ? Closure::BadMessage : reliable_->fault();
}

Closure closure_in(ByteView payload) {
  const Closure why = from_wire<Closure>(payload).value_or(Closure::Lost);
  return why < Closure::Count ? why : Closure::Lost;
}

}  // namespace wingmate::transport
