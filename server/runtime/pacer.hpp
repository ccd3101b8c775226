// When the next tick is due, and how well the machine is keeping up. It reads no clock.
#pragma once

#include <array>
#include <cstdint>

#include "server/session/headroom.hpp"
#include "shared/core/time.hpp"

namespace wingmate::server {

/// The share of its time that a server may work and still open rooms. Ticks differ, so the slowest of them
/// are late well before the mean is.
inline constexpr double kUsualMostLoad = 0.7;

inline constexpr std::array kTickBucketSeconds{0.0005, 0.001,    0.002, 0.004, 0.008,
                                               0.012,  1.0 / 60, 0.033, 0.1};

struct TickTimes {
  /// Ticks that took at most each of `kTickBucketSeconds` and more than the one before; then all the rest.
  std::array<std::uint64_t, kTickBucketSeconds.size() + 1> buckets{};
  Duration total{};
  std::uint64_t late = 0;  ///< Finished after the next was due.
  double load = 0;         ///< The share of the last few seconds spent working.
};

class Pacer {
 public:
  explicit Pacer(double most_load) : most_load_(most_load) {}

  /// After a rest: the next tick is due at `now`, and the past load no longer counts.
  void restart(Time now);
  void record_tick(Time began, Time ended);
  void set_most_load(double most_load) { most_load_ = most_load; }

  /// Ask once a tick, with the number of rooms that are open, and how many times dearer they are likely to
  /// get. It leaves out the `stops`.
  [[nodiscard]] Headroom headroom(std::size_t rooms, double growth);
  /// How often time has been given up, for a tick that begins `now`. A stop counts from the tick that ends
  /// it, since that tick's snapshots are the late ones.
  [[nodiscard]] std::uint8_t stops(Time now) const;

  [[nodiscard]] Time due() const { return due_; }
  [[nodiscard]] bool overloaded() const { return overloaded_; }
  [[nodiscard]] bool crowded() const { return crowded_; }
  [[nodiscard]] const TickTimes& times() const { return times_; }

 private:
  [[nodiscard]] bool is_past_catching_up(Time tick_ends) const;

  double most_load_;
  Time due_;
  TickTimes times_;
  bool overloaded_ = false;
  bool crowded_ = false;
  std::uint8_t stops_ = 0;
  double late_share_ = 0;
  double measured_rooms_ = 0;  ///< Those whose cost shows in the load by now.
  /// The load once the rooms have grown. It follows slowly, so that a crowd's handshakes do not count.
  double coming_load_ = 0;
};

}  // namespace wingmate::server
