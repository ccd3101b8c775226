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
constexpr double kProbingPace = 6;
constexpr double kSteadyPace = 1.25;

/// Less loss than this is taken for noise on the link, and more for a queue too short to show as delay.
constexpr double kMostLoss = 0.25;
constexpr double kLossWeight = 1.0 / 32;

constexpr Seconds kChunkTime = 40ms;
/// Headers take a tenth of this.
constexpr double kLeastChunkBytes = 650;

}  // namespace

double DownloadPacer::window() const {
  const double measured = std::min(speed_ * (empty_round_trip_ + kAllowedDelay).count(), kMostWindowBytes);
  return probing_ ? std::max(measured, kFirstTrainBytes) : measured;
}

bool DownloadPacer::may_send(Time now) const {
  return static_cast<double>(in_flight_) < window() && next_at_ <= now;
}

std::size_t DownloadPacer::chunk_bytes() const {
  return static_cast<std::size_t>(std::max(speed_ * kChunkTime.count(), kLeastChunkBytes));
}

DownloadPacer::Departure DownloadPacer::note_sent(std::size_t bytes, Time now) {
  if (speed_ > 0) {
    const double pace = std::min(speed_ * (probing_ ? kProbingPace : kSteadyPace), kMostPace);
    const Seconds gap{static_cast<double>(bytes) / pace};
    next_at_ = std::max(next_at_, now - kTickDuration) + std::chrono::duration_cast<Duration>(gap);
  }
  in_flight_ += bytes;
  return {now, bytes, in_flight_ - bytes};
}

void DownloadPacer::note_acknowledged(const Departure& departure, bool timed, Time now) {
  in_flight_ -= departure.bytes;
  loss_ -= loss_ * kLossWeight;
  if (!timed) return;

  // Acknowledgements are read once a tick, so no time under that is known.
  const Seconds round_trip = std::max(now - departure.at, kTickDuration);
  // A chunk that went alone met no queue of ours, however long it took: the link itself may have slowed.
  const bool fresh = departure.bytes_ahead == 0 || !round_;
  empty_round_trip_ = fresh ? round_trip : std::min(empty_round_trip_, round_trip);

  if (!round_ || departure.at >= round_->began) {
    if (round_) end_round();
    round_ = Round{now};
  } else {
    round_->bytes_after_first += departure.bytes;
  }
  const auto through = static_cast<double>(departure.bytes_ahead + departure.bytes);
  round_->best_speed = std::max(round_->best_speed, through / round_trip.count());
  round_->least_round_trip = std::min(round_->least_round_trip, round_trip);

  if (!probing_) return;
  const Seconds spread = now - round_->began + kTickDuration;
  speed_ =
      std::max({speed_, round_->best_speed, static_cast<double>(round_->bytes_after_first) / spread.count()});
  probing_ = round_trip < empty_round_trip_ + kAllowedDelay;
}

void DownloadPacer::note_lost(const Departure& departure) {
  in_flight_ -= departure.bytes;
  loss_ += (1 - loss_) * kLossWeight;
}

void DownloadPacer::end_round() {
  if (loss_ > kMostLoss) {
    probing_ = false;
    speed_ = std::min(speed_, round_->best_speed) * (1 - loss_);
  } else if (!probing_) {
    speed_ = round_->best_speed;
  }
  speed_ = std::max(speed_, kLeastSpeed);
}

}  // namespace wingmate::transport
