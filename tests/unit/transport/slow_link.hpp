// A download over a simulated link with a speed and a queue, on a virtual clock, beside a game's own packets.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "shared/core/random.hpp"
#include "shared/transport/reliable_channels.hpp"

namespace wingmate::transport {

/// As the flags of tests/bench/tools/bad_link.py.
struct LinkShape {
  double kbit = 1e6;
  double queue_seconds = 0.3;
  double round_trip_ms = 30;
  double jitter_ms = 0;
  double loss = 0;
  double swing_ms = 0;  ///< Others' traffic adds up to this to the round trip, every 6 s.
  std::uint32_t seed = 1;
  double outage_seconds = 0;  ///< From the second second on.
};

/// One direction of a link.
class Pipe {
 public:
  Pipe(const LinkShape& shape, std::uint32_t seed) : shape_(shape), random_{seed} {}

  /// Returns how long it waited in the queue. An empty `payload` stands for one of the game's own packets.
  double carry(ByteView payload, double now) {
    constexpr std::size_t kGamePayload = 40;
    constexpr std::size_t kHeaders = Cipher::kOverhead + 28;
    const double waits = std::max(busy_until_ - now, 0.0);
    const bool is_full = waits > shape_.queue_seconds;
    ++offered_;
    if (is_full) ++overflowed_;
    if (is_full || (now > 1 && now < 1 + shape_.outage_seconds) || chance() < shape_.loss) return waits;
    const auto size = static_cast<double>((payload.empty() ? kGamePayload : payload.size()) + kHeaders);
    busy_until_ = now + waits + size * 8 / (shape_.kbit * 1000);
    const double swing = shape_.swing_ms * (1 - std::cos(now * std::numbers::pi / 3)) / 2;
    const double delay = (shape_.round_trip_ms + swing + shape_.jitter_ms * (2 * chance() - 1)) / 2000;
    if (!payload.empty()) on_the_way_.emplace(busy_until_ + delay, Bytes(payload.begin(), payload.end()));
    return waits;
  }

  void deliver(ReliableChannels& to, double now) {
    for (; !on_the_way_.empty() && on_the_way_.begin()->first <= now; on_the_way_.erase(on_the_way_.begin()))
      to.take_datagram(on_the_way_.begin()->second);
  }

  /// The share of datagrams that found the queue full.
  [[nodiscard]] double overflowed() const { return overflowed_ / offered_; }

 private:
  double chance() { return random_.next() % 10'000 / 10'000.0; }

  LinkShape shape_;
  Random random_;
  double busy_until_ = 0;
  double offered_ = 0;
  double overflowed_ = 0;
  std::multimap<double, Bytes> on_the_way_;
};

struct Download {
  double seconds = 0;
  double over_links_own_time = 0;  ///< That is the message alone at the link's speed, and one round trip.
  double mean_wait_ms = 0;         ///< Of a game's packet in the queue.
  double overflowed = 0;
};

/// The server works once a tick and the client once a frame. Six snapshots a second go down, and inputs up.
inline Download download(const LinkShape& shape, std::size_t bytes) {
  constexpr double kTick = 1.0 / kTicksPerSecond;
  constexpr int kMostTicks = 300 * kTicksPerSecond;
  double now = 0;
  const auto clock = [&] { return Time{std::chrono::duration_cast<Duration>(Seconds{1000 + now})}; };
  Pipe down{shape, shape.seed};
  Pipe up{shape, ~shape.seed};
  const auto round_trip = std::chrono::duration_cast<Duration>(Seconds{shape.round_trip_ms / 1000 + kTick});
  ReliableChannels server{[&](ByteView datagram) { down.carry(datagram, now); }, kToClient, kToServer,
                          round_trip};
  ReliableChannels client{[&](ByteView datagram) { up.carry(datagram, now); }, kToServer, kToClient,
                          round_trip};
  server.send(protocol::Channel::Bulk, Bytes(40));  // A welcome comes first.
  server.send(protocol::Channel::Bulk, Bytes(bytes));

  Download result;
  int snapshots = 0;
  for (int tick = 0; tick < kMostTicks; ++tick) {
    now = tick * kTick;
    up.deliver(server, now);
    std::ignore = server.receive(clock());
    if (tick % 10 == 0) {
      const double wait_ms = 1000 * down.carry({}, now);
      result.mean_wait_ms += (wait_ms - result.mean_wait_ms) / ++snapshots;
    }
    server.flush(clock());

    now += kTick * std::fmod(shape.seed * 0.37 + tick * 0.01, 1);
    down.deliver(client, now);
    const std::vector<Bytes> messages = client.receive(clock()).messages;
    if (!messages.empty() && messages.back().size() == bytes) break;
    up.carry({}, now);
  }
  result.seconds = now;
  result.overflowed = down.overflowed();
  result.over_links_own_time =
      now / (static_cast<double>(bytes) * 8 / (shape.kbit * 1000) + shape.round_trip_ms / 1000);
  return result;
}

}  // namespace wingmate::transport
