#include "client/session/tick_clock.hpp"

#include <algorithm>
#include <cmath>

#include "shared/sim/step.hpp"

namespace wingmate::client {
namespace {

// A short memory for delay, so that the clock follows a falling ping; a long one for losses, which are rare.
constexpr double kArrivalMemory = 0.5 * kTicksPerSecond;
constexpr double kGapMemory = 20.0 * kTicksPerSecond;
constexpr double kWaitMemory = 4.0 * kTicksPerSecond;

/// Each tick of margin lets an input survive one more lost packet.
constexpr double kLeastMargin = 1.3;
constexpr double kMostMargin = 8.3;
constexpr int kOutageGap = 20;
constexpr std::size_t kMostSamples = 256;

/// An error this large would take too long to slew away.
constexpr double kJumpTicks = 20;
constexpr double kBlindAfterTicks = 8;

/// Slows as it closes in, so that noise in `wanted` does not show as changes of speed.
double slew(double value, double wanted, double elapsed) {
  constexpr double kEaseTicks = 8;
  const double error = wanted - value;
  if (std::abs(error) > kJumpTicks) return wanted;
  return value +
         std::clamp(error * std::min(elapsed / kEaseTicks, 1.0), -kMostSlew * elapsed, kMostSlew * elapsed);
}

}  // namespace

void TickClock::Window::add(double time, double value) {
  // A sample that two later ones outdo can never be among the highest two again.
  for (Sample& sample : samples_) sample.outdone += value >= sample.value ? 1 : 0;
  std::erase_if(samples_,
                [&](const Sample& sample) { return sample.outdone >= 2 || sample.time < time - span_; });
  const auto lower = std::find_if(samples_.begin(), samples_.end(),
                                  [&](const Sample& sample) { return sample.value <= value; });
  samples_.insert(lower, {time, value});
  if (samples_.size() > kMostSamples) samples_.pop_back();
}

TickClock::TickClock(Time now, Tick server_tick)
    : origin_(now),
      offset_(server_tick),
      settled_offset_(server_tick),
      wanted_offset_(server_tick),
      wanted_settled_offset_(server_tick),
      arrivals_(kArrivalMemory),
      gaps_(kGapMemory),
      waits_(kWaitMemory) {}

void TickClock::observe_input(Time now, Time sent, Tick tick, int gap) {
  const double time = to_ticks(now);
  // One sample says nothing of jitter, so the first is taken to be an early one.
  constexpr double kFirstAllowance = 2;
  arrivals_.add(time, tick - to_ticks(sent) + (synced_ ? 0 : kFirstAllowance));
  gaps_.add(time, gap < kOutageGap ? gap : 0);
  aim();
  if (synced_) return;
  synced_ = true;
  offset_ = wanted_offset_;
  delay_ = wanted_delay_;
}

void TickClock::observe_snapshot(Time now, Tick known_until) {
  waits_.add(to_ticks(now), to_ticks(now) - known_until);
  aim();
}

/// The longest wait and the longest gap are left out: what happened once says little of what will.
void TickClock::aim() {
  if (!waits_.empty()) wanted_settled_offset_ = -waits_.second_highest();
  if (arrivals_.empty()) return;
  wanted_offset_ = arrivals_.highest() + std::min(gaps_.second_highest() + kLeastMargin, kMostMargin);
  wanted_delay_ = std::max(0.0, wanted_offset_ - wanted_settled_offset_ - sim::kGuessHorizon);
}

void TickClock::advance(Time now) {
  const double elapsed = to_ticks(now) - local_;
  local_ += elapsed;
  offset_ = slew(offset_, wanted_offset_, elapsed);
  settled_offset_ = slew(settled_offset_, wanted_settled_offset_, elapsed);
  delay_ = blind() ? wanted_delay_ : slew(delay_, wanted_delay_, elapsed);
}

void TickClock::hold_at(double limit) {
  held_ = shown() > limit;
  if (held_) delay_ = stamp() - limit;
}

bool TickClock::blind() const { return delay_ > wanted_delay_ + kBlindAfterTicks && held_; }

}  // namespace wingmate::client
