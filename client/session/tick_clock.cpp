#include "client/session/tick_clock.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shared/protocol/messages.hpp"
#include "shared/sim/step.hpp"

namespace wingmate::client {
namespace {

// The long memory spans a queue that fills and empties. The short one tells a slower link from a spike.
constexpr double kLongMemory = 8.0 * kTicksPerSecond;
constexpr double kShortMemory = 0.75 * kTicksPerSecond;
/// An outage would empty a memory that is counted in time, and its end would then pass for a slow link.
constexpr double kShortMemorySamples = kShortMemory / protocol::kUsualBeat;

/// An input waits for up to a frame before it leaves.
constexpr double kLeastMargin = 1.3;
/// Both of these cost something on every tick, so spikes that come now and then buy only a little of each.
constexpr double kMostMarginForSpikes = 8;
constexpr double kMostDelayForSpikes = 1;
/// How far above its best a round trip may be and still count as the link's ordinary jitter.
constexpr double kOrdinaryJitter = 10;
constexpr double kAmplePatience = 12;
constexpr double kHeadroom = 1;
/// With more, the stamp could run so far ahead that the room took no input, and so never corrected it.
constexpr double kMostDelay = protocol::kMostInputLead - sim::kGuessHorizon - kAmplePatience;

double ticks_in(Duration duration) { return Seconds(duration).count() * kTicksPerSecond; }

/// How much of `error` to make up in `elapsed` ticks. It eases in, so that noise does not show as changes of
/// speed.
double slew(double error, double elapsed) {
  constexpr double kEaseTicks = 8;
  return std::clamp(error * std::min(elapsed / kEaseTicks, 1.0), -kMostSlew * elapsed, kMostSlew * elapsed);
}

}  // namespace

TickClock::TickClock(Time now, Tick room_clock)
    : origin_(now),
      advanced_at_(now),
      first_stamp_(room_clock),
      stamp_(room_clock),
      arrivals_(kLongMemory),
      latest_arrivals_(kShortMemorySamples),
      lasting_arrivals_(kLongMemory),
      round_trips_(kLongMemory),
      latest_round_trips_(kShortMemorySamples),
      leads_(kShortMemory) {}

double TickClock::local(Time time) const { return ticks_in(time - origin_); }

void TickClock::observe_arrival(Time now, Time sent, Tick arrived, Tick patience) {
  if (predates_stop(sent)) return;
  // It is quick to believe that the room is short of time, and slow to rely on it again.
  const double weight = arrivals_.empty() ? 1 : patience < patience_ ? 0.05 : 0.005;
  patience_ += (patience - patience_) * weight;

  const double arrival = arrived - local(sent);
  // After a stop, or a change of route, the old arrivals would keep the stamp far too early.
  if (std::exchange(stop_is_new_, false) ||
      (!arrivals_.empty() && arrival < arrivals_.lowest() - protocol::kMostWaitTicks)) {
    arrivals_.clear();
    latest_arrivals_.clear();
    lasting_arrivals_.clear();
  }
  arrivals_.add(local(now), arrival);
  latest_arrivals_.add(++arrival_count_, arrival);
  lasting_arrivals_.add(local(now), latest_arrivals_.lowest());
}

void TickClock::observe_confirmation(Time now, Time made) {
  if (predates_stop(made)) return;
  // An input that is stamped too far ahead waits for its tick. If that passed for a slow link, the stamp
  // would be let run still farther.
  const double round_trip = ticks_in(now - made) - std::max(stamp_ - wanted_stamp(now), 0.0);
  round_trips_.add(local(now), round_trip);
  // While the uplink is out, it is the same input that waits for longer and longer.
  if (std::exchange(last_timed_input_, made) != made) ++round_trip_count_;
  latest_round_trips_.add(round_trip_count_, round_trip);
}

void TickClock::observe_snapshot(Time now, Tick room_clock) { leads_.add(local(now), stamp_ - room_clock); }

void TickClock::observe_stop(Time now) {
  heard_of_stop_at_ = now;
  stop_is_new_ = true;
}

void TickClock::forget_confirmations() {
  round_trips_.clear();
  latest_round_trips_.clear();
}

/// How many ticks short the room is of being able to wait out a spike.
double TickClock::want_of_patience() const { return std::max(kAmplePatience - patience_, 0.0); }

/// Extra margin, since the worst of the recent past will be outdone. That matters the more the less the room
/// can wait. But one player's reserve comes out of the other's patience, so two players can bid each other up
/// into a delay. A link that is quick at its best therefore gets only what its prediction has to spare.
double TickClock::reserve(Time now) const {
  const double wanted = want_of_patience() / 4;
  if (round_trips_.empty()) return wanted;
  const double margin = stamp_ - local(now) - arrivals_.lowest();
  const double best_round_trip = latest_round_trips_.lowest() - margin;
  if (best_round_trip + kOrdinaryJitter >= sim::kGuessHorizon) return wanted;
  const double margin_for_worst = arrivals_.high() - arrivals_.lowest() - patience_ + kLeastMargin;
  const double longest_round_trip = best_round_trip + margin_for_worst + protocol::kUsualBeat;
  return std::clamp(sim::kGuessHorizon - kHeadroom - longest_round_trip, 0.0, wanted);
}

double TickClock::wanted_stamp(Time now) const {
  if (arrivals_.empty()) return local(now) + first_stamp_;
  const double for_worst =
      std::min(arrivals_.high() + reserve(now) - patience_, lasting_arrivals_.high() + kMostMarginForSpikes);
  return local(now) + std::max(arrivals_.lowest(), for_worst) + kLeastMargin;
}

double TickClock::wanted_delay() const {
  if (round_trips_.empty()) return 0;
  const auto delay_for = [](double round_trip) { return round_trip + kHeadroom - sim::kGuessHorizon; };
  const double most =
      std::max(delay_for(latest_round_trips_.lowest() + kOrdinaryJitter), kMostDelayForSpikes);
  return std::clamp<double>(delay_for(round_trips_.high()), 0, std::min(most, kMostDelay));
}

double TickClock::slack() const { return leads_.empty() ? 0 : sim::kGuessHorizon + delay_ - leads_.high(); }

double TickClock::advance(Time now, double limit) {
  const double elapsed =
      std::min(ticks_in(now - std::exchange(advanced_at_, now)), kMostTicksPerFrame / (1 + kMostSlew));
  const double stamp_slew = slew(wanted_stamp(now) - (stamp_ + elapsed), elapsed);
  const double shown_slew = std::clamp(stamp_slew - slew(wanted_delay() - delay_, elapsed),
                                       -kMostSlew * elapsed, kMostSlew * elapsed);
  const double free_shown = shown() + elapsed + shown_slew;
  const double held_shown = std::clamp(limit, shown(), free_shown);

  // The inputs stop with the picture, so that none is chosen blind. For a room that cannot wait, they run on
  // a little.
  const double most_stamp = held_shown + wanted_delay() + want_of_patience();
  const double free_stamp = stamp_ + elapsed + stamp_slew;
  stamp_ = held_shown == free_shown ? free_stamp : std::clamp(most_stamp, stamp_, free_stamp);
  delay_ = std::max(stamp_ - held_shown, 0.0);
  return free_shown - held_shown;
}

void TickClock::catch_up(Time now, double limit) {
  const double shown_before = shown();
  advanced_at_ = now;
  stamp_ = std::max(stamp_, std::min(wanted_stamp(now), limit + wanted_delay()));
  delay_ = std::min(wanted_delay(), stamp_ - shown_before);
}

SpectatorClock::SpectatorClock(Time now, Tick settled)
    : origin_(now), advanced_at_(now), shown_(settled), waits_(kLongMemory) {}

void SpectatorClock::observe_snapshot(Time now, Tick known_until) {
  waits_.add(ticks_in(now - origin_), ticks_in(now - origin_) - known_until);
}

void SpectatorClock::advance(Time now, double limit) {
  const double elapsed = ticks_in(now - std::exchange(advanced_at_, now));
  shown_ += elapsed;
  const double error = waits_.empty() ? 0 : ticks_in(now - origin_) - waits_.high() - kHeadroom - shown_;
  shown_ += std::abs(error) > sim::kGuessHorizon ? error : slew(error, elapsed);
  shown_ = std::min(shown_, limit);
}

}  // namespace wingmate::client
