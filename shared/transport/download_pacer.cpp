#include "shared/transport/download_pacer.hpp"

#include <algorithm>

namespace wingmate::transport {
namespace {

using namespace std::chrono_literals;

/// A third of a second of the slowest link that we plan for.
constexpr double kFirstTrainBytes = 2600;
constexpr double kMostWindowBytes = 512 << 10;
constexpr double kLeastSpeed = 2000;
/// What leaves in one tick must fit a default socket buffer.
constexpr double kMostPace = 4 << 20;

/// The delay aimed for. Up to half of it is no queue, but the wait for the next tick at each end.
constexpr Seconds kAllowedDelay = 60ms;
/// With less delay than this the link has room, and more is tried.
constexpr Seconds kNoDelay = 20ms;
constexpr double kGrowth = 1.2;
constexpr double kProbingPace = 6;
constexpr double kSteadyPace = 1.25;

/// Less loss than this is taken for noise on the link, and more for a queue too short to show as delay.
constexpr double kMostLoss = 0.25;
constexpr double kLossWeight = 1.0 / 32;

constexpr Seconds kChunkTime = 40ms;
/// Headers take a tenth of this.
constexpr double kLeastChunkBytes = 650;
constexpr double kMostChunkBytes = 1200;

}  // namespace

double DownloadPacer::window() const {
  const double measured = std::min(speed_ * (empty_round_trip_ + kAllowedDelay).count(), kMostWindowBytes);
  return probing_ ? std::max(measured, kFirstTrainBytes) : measured;
}

bool DownloadPacer::may_send(Time now) const {
  const double with_half_a_chunk = static_cast<double>(in_flight_) + static_cast<double>(chunk_bytes()) / 2;
  const bool has_room = !draining_ && silences_ < 2 && with_half_a_chunk <= window();
  return (has_room || in_flight_ == 0) && next_at_ <= now;
}

std::size_t DownloadPacer::chunk_bytes() const {
  return static_cast<std::size_t>(std::clamp(speed_ * kChunkTime.count(), kLeastChunkBytes, kMostChunkBytes));
}

DownloadPacer::Departure DownloadPacer::note_sent(std::size_t bytes, Time now) {
  if (!probing_ || window() > kFirstTrainBytes) {
    const double pace = std::min(speed_ * (probing_ ? kProbingPace : kSteadyPace), kMostPace);
    const Seconds gap{static_cast<double>(bytes) / pace};
    next_at_ = std::max(next_at_, now - kTickDuration) + std::chrono::duration_cast<Duration>(gap);
  }
  if (in_flight_ == 0) draining_ = false;
  in_flight_ += bytes;
  return {now, bytes, delivered_, in_flight_ == bytes};
}

void DownloadPacer::note_acknowledged(const Departure& departure, bool timed, Time now) {
  in_flight_ -= departure.bytes;
  delivered_ += departure.bytes;
  loss_ -= loss_ * kLossWeight;
  silences_ = 0;
  if (!timed) return;

  // Acknowledgements are read once a tick, so no time under that is known.
  const Seconds round_trip = std::max(now - departure.at, kTickDuration);
  // A chunk that went alone met no queue of ours, however long it took: the link itself may have slowed.
  const bool fresh = departure.alone || !round_;
  empty_round_trip_ = fresh ? round_trip : std::min(empty_round_trip_, round_trip);

  if (!round_ || departure.at >= round_->began) {
    if (round_) end_round();
    round_ = Round{now, probing_};
  }
  // Never more than the link's speed, and as much whenever the link is kept busy.
  const double delivered = static_cast<double>(delivered_ - departure.delivered_before) / round_trip.count();
  round_->best_speed = std::max(round_->best_speed, delivered);
  round_->least_round_trip = std::min(round_->least_round_trip, round_trip);
  round_->longest_round_trip = std::max(round_->longest_round_trip, round_trip);

  const Seconds delay = round_trip - empty_round_trip_;
  const double growth = delay < kNoDelay && loss_ < kMostLoss ? kGrowth / (1 - loss_) : 1;
  speed_ = std::max(speed_, delivered * growth);
  if (round_->is_probe) time_train(departure.bytes, now);
  if (delay > kAllowedDelay) probing_ = false;
}

void DownloadPacer::time_train(std::size_t bytes, Time now) {
  if (round_->train_began) {
    round_->train_bytes += bytes;
    const Seconds spread = now - *round_->train_began + kTickDuration;
    speed_ = std::max(speed_, static_cast<double>(round_->train_bytes) / spread.count());
  } else if (static_cast<double>(bytes) >= kLeastChunkBytes) {
    // A shorter chunk may have shared its datagram with the next.
    round_->train_began = now;
  }
}

void DownloadPacer::note_lost(const Departure& departure, bool overtaken) {
  in_flight_ -= departure.bytes;
  // An outage says nothing of the link's speed. While it lasts, one chunk at a time looks for its end.
  if (overtaken) {
    loss_ += (1 - loss_) * kLossWeight;
  } else if (in_flight_ == 0) {
    ++silences_;
  }
}

void DownloadPacer::end_round() {
  const Seconds standing_delay = round_->least_round_trip - empty_round_trip_;
  if (loss_ > kMostLoss) {
    probing_ = false;
    speed_ = std::min(speed_, round_->best_speed) * (1 - loss_);
  } else if (standing_delay > kAllowedDelay) {
    speed_ = round_->best_speed;
  } else if (round_->longest_round_trip - empty_round_trip_ < kNoDelay && loss_ < kMostLoss / 2) {
    probing_ = true;
  }
  speed_ = std::max(speed_, kLeastSpeed);
  // A delay that sending less has not cured may be none of ours. One chunk, sent alone, will tell.
  const bool is_long =
      standing_delay > kAllowedDelay + 2 * Seconds{static_cast<double>(chunk_bytes()) / speed_};
  draining_ = is_long && delay_was_long_;
  delay_was_long_ = is_long && !draining_;
}

}  // namespace wingmate::transport
