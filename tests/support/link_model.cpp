#include "tests/support/link_model.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wingmate::support {
namespace {

using protocol::Channel;

constexpr double kCalmSeconds = 3;
constexpr double kBulkBytesPerRoundTrip = 48'000;
constexpr std::size_t kChunkBytes = 1100;

}  // namespace

Duration from_ms(double ms) { return std::chrono::duration_cast<Duration>(Seconds(ms / 1000)); }

Lane::Lane(const LinkModel& model, Way way, std::uint32_t seed)
    : model_(model), way_(way), random_(seed), stalls_(model.home) {}

double Lane::seconds(Time now) const {
  constexpr double kSecondsBetweenHomes = 1.7;
  return Seconds(now.time_since_epoch()).count() - kCalmSeconds - model_.home * kSecondsBetweenHomes;
}

bool Lane::is_cut(Time now) const {
  const Periodic cut = way_ == Way::Up ? model_.cut_up_seconds : model_.cut_down_seconds;
  return model_.out || (seconds(now) > 0 && std::fmod(seconds(now), cut.every) < cut.size);
}

bool Lane::loses() {
  if (model_.burst <= 1) return random_.unit() < model_.loss;
  const double starts = model_.loss / (model_.burst * (1 - model_.loss));
  return losing_ = random_.unit() < (losing_ ? 1 - 1 / model_.burst : starts);
}

double Lane::held_ms(Time now) {
  const double time = std::max(seconds(now), 0.0);
  while (model_.stall_every > 0 && stall_ends_ <= time) {
    stall_begins_ += model_.stall_every * stalls_.between(0.7F, 1.3F);
    stall_ends_ = stall_begins_ + stalls_.between(0.1F, 0.3F);
  }
  const double stalled = time >= stall_begins_ ? std::max(stall_ends_ - time, 0.0) * 1000 : 0;
  const double swing =
      model_.swing_ms.size / 4 * (1 - std::cos(2 * std::numbers::pi * time / model_.swing_ms.every));
  const Periodic upload = way_ == Way::Up ? model_.upload_ms : Periodic{};
  return stalled + swing + upload.size * std::fmod(time, upload.every) / upload.every;
}

Time Lane::queue(std::size_t size, Time now) {
  if (model_.kbit_per_second > 0)
    busy_until_ = std::max(busy_until_, now) +
                  from_ms(8 * static_cast<double>(size + kPacketOverhead) / model_.kbit_per_second);
  return last_passed_ = std::max({last_passed_, busy_until_, now + from_ms(held_ms(now))});
}

Duration Lane::one_way() {
  return from_ms(std::max(0.0, model_.rtt_ms + model_.jitter_ms * random_.between(-1, 1)) / 2);
}

void Lane::send(Channel channel, std::size_t size, Time now, std::function<void()> arrive) {
  if (channel != Channel::Fast) {
    Time due = now + one_way() + from_ms(model_.rtt_ms * static_cast<double>(size) / kBulkBytesPerRoundTrip);
    while (random_.unit() < model_.loss) due += from_ms(model_.rtt_ms * 1.5);
    reliable_[channel == Channel::Bulk ? 1 : 0].push_back({size, due, std::move(arrive)});
    return pace_reliable(now);
  }
  if (is_cut(now) || loses()) return;
  const Time passed = queue(size, now);
  if (random_.unit() < model_.duplicate) unreliable_.emplace(passed + one_way(), arrive);
  unreliable_.emplace(passed + one_way(), std::move(arrive));
}

/// As the transport does, it keeps a slow link just busy, so that a download builds no queue.
void Lane::pace_reliable(Time now) {
  for (std::list<Reliable>& messages : reliable_) {
    for (Reliable& message : messages) {
      while (message.unsent > 0 && busy_until_ <= now + kTickDuration) {
        const std::size_t chunk = std::min(message.unsent, kChunkBytes);
        message.unsent -= chunk;
        message.due = std::max(message.due, queue(chunk, now) + one_way());
      }
    }
  }
}

void Lane::deliver(Time now) {
  pace_reliable(now);
  for (std::list<Reliable>& messages : reliable_) {
    while (!is_cut(now) && !messages.empty() && messages.front().unsent == 0 && messages.front().due <= now) {
      const std::function<void()> arrive = std::move(messages.front().arrive);
      messages.pop_front();
      arrive();
    }
  }
  while (!unreliable_.empty() && unreliable_.begin()->first <= now)
    unreliable_.extract(unreliable_.begin()).mapped()();
}

void Lane::clear() {
  unreliable_.clear();
  reliable_ = {};
}

}  // namespace wingmate::support
