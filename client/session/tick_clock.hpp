// A client's sense of time: which tick to stamp on the next input, and which tick to show.
#pragma once

#include "client/session/recent_samples.hpp"
#include "shared/core/time.hpp"

namespace wingmate::client {

/// A clock runs at most this much faster or slower than real time while it adjusts.
inline constexpr double kMostSlew = 0.12;
/// After a longer frame the clock falls behind and the room waits, so that no tick goes by unseen.
inline constexpr Tick kMostTicksPerFrame = 4;

/// A player's clock. It aims for inputs to arrive just in time when the link is at its best, and leaves the
/// rest to the room's patience. It is earlier than that only if the patience would run out.
class TickClock {
 public:
  /// Until `measured`, it is only good for stamping the inputs that measure the link.
  TickClock(Time now, Tick room_clock);

  /// An input that left at `sent` came when the room's clock said `arrived`.
  void observe_arrival(Time now, Time sent, Tick arrived, Tick patience);
  /// An input that was `made` then would be confirmed now, had the room waited for nobody else.
  void observe_confirmation(Time now, Time made);
  /// Until the snapshot that just came, the room's clock was known to be at `room_clock`.
  void observe_snapshot(Time now, Tick room_clock);
  /// The server has given up time. That is no fault of the link, so the inputs made until now do not count.
  void observe_stop(Time now);
  /// What a download did to the link says nothing of the game that follows.
  void forget_confirmations();

  /// Runs on, but the picture does not pass `limit`. Returns the ticks for which that held it back.
  double advance(Time now, double limit);
  /// Jumps to where it should be, though never backwards, nor with the picture past `limit`.
  void catch_up(Time now, double limit);

  [[nodiscard]] bool measured() const { return !arrivals_.empty() && !round_trips_.empty(); }
  /// Whether an input of that time may have waited for a server that had stopped.
  [[nodiscard]] bool predates_stop(Time time) const { return time < heard_of_stop_at_; }
  /// Inputs up to and including the floor of this are due.
  [[nodiscard]] double stamp() const { return stamp_; }
  /// It trails the stamp only on a link that is too slow for prediction to hide.
  [[nodiscard]] double shown() const { return stamp_ - delay_; }
  /// How many ticks later the room could settle before the picture had to stand still.
  [[nodiscard]] double slack() const;

 private:
  [[nodiscard]] double local(Time time) const;
  [[nodiscard]] double want_of_patience() const;
  [[nodiscard]] double reserve(Time now) const;
  [[nodiscard]] double wanted_stamp(Time now) const;
  [[nodiscard]] double wanted_delay() const;

  Time origin_;
  Time advanced_at_;
  double first_stamp_;
  double stamp_;
  double delay_ = 0;
  double patience_ = 0;  ///< The room's, smoothed.

  RecentSamples arrivals_;  ///< The room's clock when an input came, less the local time when it left.
  RecentSamples latest_arrivals_;
  RecentSamples lasting_arrivals_;  ///< The best of the latest, which no spike can raise.
  RecentSamples round_trips_;       ///< From an input to its confirmation.
  RecentSamples latest_round_trips_;
  RecentSamples leads_;  ///< Of the stamp over the room's clock, as last heard.
  double arrival_count_ = 0;
  double round_trip_count_ = 0;
  Time last_timed_input_;
  Time heard_of_stop_at_ = Time::min();
  bool stop_is_new_ = false;
};

/// A spectator has nothing to dodge, so its picture trails the server and guesses at nothing.
class SpectatorClock {
 public:
  SpectatorClock(Time now, Tick settled);

  /// Until the snapshot that just came, the game was known up to `known_until`.
  void observe_snapshot(Time now, Tick known_until);
  /// Runs on, but not past `limit`.
  void advance(Time now, double limit);
  [[nodiscard]] double shown() const { return shown_; }

 private:
  Time origin_;
  Time advanced_at_;
  double shown_;
  RecentSamples waits_;
};

}  // namespace wingmate::client
