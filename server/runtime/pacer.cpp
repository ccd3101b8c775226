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
/// A new room's cost shows only after a while, so a crowd that got in at once would be in before the load
/// said to stop. Rooms count as measured a little more slowly than the load follows them, which errs on the
/// safe side.
constexpr double kMeasuringTicks = 1.25 * kLoadMemoryTicks;
constexpr double kMostUnmeasuredRooms = 200;
constexpr double kComingMemoryTicks = 5 * kTicksPerSecond;
constexpr double kLateMemoryTicks = 5 * kTicksPerSecond;
constexpr double kMostLateShare = 0.01;
/// Below this share of the limit, late ticks are not the rooms' doing, and fewer rooms would not help.
constexpr double kBusyShare = 0.65;
/// The slow beat starts above the first load and ends below the second. It takes about a third off the load,
/// which must not be enough to end it.
constexpr double kCrowdedLoad = 0.55;
constexpr double kUncrowdedLoad = 0.3;
constexpr double kBehindLoad = 0.95;

}  // namespace

void Pacer::restart(Time now) {
  due_ = now;
  times_.load = 0;
  overloaded_ = false;
  crowded_ = false;
  late_share_ = 0;
  measured_rooms_ = 0;
  coming_load_ = 0;
}

Headroom Pacer::headroom(std::size_t rooms, double growth) {
  measured_rooms_ += (static_cast<double>(rooms) - measured_rooms_) / kMeasuringTicks;
  const double grown_load = times_.load * growth;
  coming_load_ += (grown_load - coming_load_) / kComingMemoryTicks;
  double fitting = measured_rooms_ + kMostUnmeasuredRooms;
  if (grown_load > 0) fitting = std::min(fitting, (measured_rooms_ + 1) * most_load_ / grown_load);
  return {.rooms = static_cast<std::size_t>(fitting),
          .overloaded = overloaded_,
          .crowded = crowded_,
          .behind = times_.load > kBehindLoad};
}

bool Pacer::is_past_catching_up(Time tick_ends) const {
  return tick_ends > due_ + kTickDuration + kLongestCatchUp;
}

std::uint8_t Pacer::stops(Time now) const { return stops_ + (is_past_catching_up(now) ? 1 : 0); }

void Pacer::record_tick(Time began, Time ended) {
  const Seconds took = ended - began;
  const auto bucket = std::lower_bound(kTickBucketSeconds.begin(), kTickBucketSeconds.end(), took.count());
  ++times_.buckets[bucket - kTickBucketSeconds.begin()];
  times_.total += ended - began;

  // Capped, so that one long stop does not look like too many rooms.
  times_.load += (std::min(took / kTickDuration, 1.0) - times_.load) / kLoadMemoryTicks;

  const int late = ended > due_ + kTickDuration ? 1 : 0;
  times_.late += late;
  late_share_ += (late - late_share_) / kLateMemoryTicks;
  const double limit = most_load_ * (late_share_ > kMostLateShare ? kBusyShare : 1);
  overloaded_ = std::max(times_.load, coming_load_) > limit * (overloaded_ ? kRecoveredShare : 1);
  crowded_ = std::max(times_.load, coming_load_) > (crowded_ ? kUncrowdedLoad : kCrowdedLoad);

  stops_ = stops(ended);
  due_ = is_past_catching_up(ended) ? ended : due_ + kTickDuration;
}

}  // namespace wingmate::server
