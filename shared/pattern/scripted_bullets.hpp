// Bullets whose script is still running. They may turn at any time, so each tick moves them.
#pragma once

#include "shared/pattern/flights.hpp"
#include "shared/pattern/scripts.hpp"

namespace wingmate::pattern {

/// For a block of bullets, all that is read of their scripts while those wait.
struct alignas(64) Timers {
  static constexpr bool kBulk = true;

  std::array<BarrageTick, kBlockSize> wakes;
  std::array<BarrageTick, kBlockSize> settles;  ///< The first tick on which its ramps change nothing.

  friend bool operator==(const Timers&, const Timers&) = default;
};

class ScriptedBullets {
 public:
  [[nodiscard]] std::size_t size() const { return flights_.size(); }
  [[nodiscard]] const Flights& flights() const { return flights_; }
  [[nodiscard]] Axes<Track> axes() { return flights_.axes(); }
  [[nodiscard]] Scripts& scripts() { return scripts_; }
  [[nodiscard]] const Scripts& scripts() const { return scripts_; }
  [[nodiscard]] const Timers* timers() const { return timers_.data(); }

  /// Adds a bullet whose script `scripts()` has admitted, for the caller to fill in. It wakes after `now`.
  Script& push(Vec2 position, Vec2 velocity, Badge badge, std::span<const double> parameters,
               BarrageTick now) {
    if (size() % kBlockSize == 0) timers_.push_back({});
    set_timers(size(), now + 1, now);
    flights_.push(position, velocity, badge);
    return scripts_.push(parameters);
  }

  void set_timers(std::size_t i, BarrageTick wake, BarrageTick settle) {
    timers_[i / kBlockSize].wakes[i % kBlockSize] = wake;
    timers_[i / kBlockSize].settles[i % kBlockSize] = settle;
  }

  void move();
  /// The last bullet takes its place.
  void remove(std::size_t i);
  void clear();

  [[nodiscard]] bool is_valid(Library library, std::size_t look_count) const;
  friend bool operator==(const ScriptedBullets&, const ScriptedBullets&) = default;
  void serialize(auto& archive) { archive(flights_, scripts_, timers_); }

 private:
  Flights flights_;
  Scripts scripts_;
  std::vector<Timers> timers_;
};

}  // namespace wingmate::pattern
