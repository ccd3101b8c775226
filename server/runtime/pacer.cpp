#include "server/runtime/pacer.hpp"

#include <algorithm>

namespace wingmate::server {
namespace {

/// Missed ticks are made up, so that clients' clocks stay right. After a longer stop that would
/// fast-forward the game, so the time is given up.
constexpr Duration kLongestCatchUp = std::chrono::milliseconds(250);
constexpr double kLoadMemoryTicks = kTicksPerSecond;
/// Rooms open again below this share of the limit, so that the door does not flap.
constexpr double kRecoveredShare = 0.9;
/// A new room's cost shows only after some seconds, so a crowd that arrived at once would all be in
/// before the load said to stop. Rooms therefore open at a rate, in a burst that is small when busy.
constexpr double kRoomsPerTick = 10.0 / kTicksPerSecond;
constexpr double kRoomsAtOnceWhenBusy = 10;
constexpr double kBusyShare = 0.65;

}  // namespace

void Pacer::restart(Time now) {
  due_ = now;
  times_.load = 0;
  overloaded_ = false;
  rooms_allowed_ = kRoomsAtOnce;
}

bool Pacer::admits_more_than(std::size_t rooms) {
  const double burst = times_.load > most_load_ * kBusyShare ? kRoomsAtOnceWhenBusy : kRoomsAtOnce;
  rooms_allowed_ = std::min(rooms_allowed_ + kRoomsPerTick, static_cast<double>(rooms) + burst);
  return !overloaded_ && static_cast<double>(rooms) < rooms_allowed_;
}

void Pacer::record_tick(Time began, Time ended) {
  const Seconds took = ended - began;
  const auto bucket = std::lower_bound(kTickBucketSeconds.begin(), kTickBucketSeconds.end(), took.count());
  ++times_.buckets[bucket - kTickBucketSeconds.begin()];
  times_.total += ended - began;

  // Capped, so that one long stop does not look like too many rooms.
  times_.load += (std::min(took / kTickDuration, 1.0) - times_.load) / kLoadMemoryTicks;
  overloaded_ = times_.load > most_load_ * (overloaded_ ? kRecoveredShare : 1);

  due_ += kTickDuration;
  if (ended > due_) ++times_.late;
  if (ended > due_ + kLongestCatchUp) due_ = ended;
}

}  // namespace wingmate::server
