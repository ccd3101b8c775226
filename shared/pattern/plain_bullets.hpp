// Bullets without a script, which are most of them. A tick does not move them: each is a line, stored as
// where it was when the epoch began, and a byte that says at what age of the epoch it leaves the field.
#pragma once

#include "shared/pattern/flights.hpp"

namespace wingmate::pattern {

class PlainBullets {
 public:
  [[nodiscard]] std::size_t size() const { return flights_.size(); }
  /// A bullet is at its `position_after(age())`.
  [[nodiscard]] const Flights& flights() const { return flights_; }
  [[nodiscard]] int age() const { return age_; }

  /// Adds a bullet at its true position. Nothing but `axes` may look at it before the next `move`.
  void push(Vec2 position, Vec2 velocity, Badge badge) {
    flights_.push(position, velocity, badge);
    ++added_;
  }
  [[nodiscard]] Axes<Track> axes() { return flights_.axes(); }
  void move();

  /// The last bullet takes its place.
  void remove(std::size_t i);
  void clear();

  [[nodiscard]] bool is_valid(std::size_t look_count) const;
  friend bool operator==(const PlainBullets&, const PlainBullets&) = default;
  void serialize(auto& archive) { archive(flights_, expiries_, age_); }

 private:
  Flights flights_;
  std::vector<std::uint8_t> expiries_;
  std::uint8_t age_ = 0;
  std::size_t added_ = 0;  ///< Since the last move, so 0 between ticks.
};

}  // namespace wingmate::pattern
