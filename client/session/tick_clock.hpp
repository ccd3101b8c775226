// A client's sense of time: which tick to stamp on the next input, and which tick to show.
//
// Both run at 60 ticks a second of local time, plus an offset. The offsets come from what the link does,
// measured in a way that the offsets themselves do not affect, so there is no loop that could swing.
#pragma once

#include <vector>

#include "shared/core/time.hpp"

namespace wingmate::client {

/// The clock runs at most this much faster or slower than real time while it adjusts.
inline constexpr double kMostSlew = 0.12;

class TickClock {
 public:
  /// Until `synced`, it is only good for stamping the inputs that measure the link.
  TickClock(Time now, Tick server_tick);

  /// An input that left at `sent` was in time for `tick`, after `gap` packets in a row went missing.
  void observe_input(Time now, Time sent, Tick tick, int gap);
  /// Until the snapshot that just came, the server's inputs were known up to `known_until`.
  void observe_snapshot(Time now, Tick known_until);

  void advance(Time now);
  /// The picture may not pass `limit`. Afterwards it carries on from there, unless it was held for long.
  void hold_at(double limit);

  [[nodiscard]] bool synced() const { return synced_; }
  /// Inputs up to and including the floor of this are due.
  [[nodiscard]] double stamp() const { return local_ + offset_; }
  [[nodiscard]] double shown() const { return stamp() - delay_; }
  /// The latest time for which the server's inputs are nearly always here already.
  [[nodiscard]] double settled() const { return local_ + settled_offset_; }
  [[nodiscard]] bool held() const { return held_; }
  /// The picture has stood still for so long that the player is flying blind.
  [[nodiscard]] bool blind() const;

 private:
  /// Recent measurements, in ticks.
  class Window {
   public:
    explicit Window(double span) : span_(span) {}
    void add(double time, double value);
    [[nodiscard]] bool empty() const { return samples_.empty(); }
    [[nodiscard]] double highest() const { return samples_[0].value; }
    [[nodiscard]] double second_highest() const { return samples_[samples_.size() > 1 ? 1 : 0].value; }

   private:
    struct Sample {
      double time;
      double value;
      int outdone = 0;
    };
    double span_;
    std::vector<Sample> samples_;  ///< Highest first.
  };

  [[nodiscard]] double to_ticks(Time time) const { return Seconds(time - origin_).count() * kTicksPerSecond; }
  void aim();

  Time origin_;
  double local_ = 0;
  double offset_;
  double settled_offset_;
  double delay_ = 0;
  double wanted_offset_;
  double wanted_settled_offset_;
  double wanted_delay_ = 0;
  bool synced_ = false;
  bool held_ = false;

  Window arrivals_;
  Window gaps_;
  Window waits_;
};

}  // namespace wingmate::client
