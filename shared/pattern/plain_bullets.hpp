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
  [[nodiscard]] Lines lines() const { return {flights_, age_, floors_}; }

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
  friend bool operator==(const PlainBullets& one, const PlainBullets& other) {
    return one.flights_ == other.flights_ && one.expiries_ == other.expiries_ && one.age_ == other.age_;
  }
  template <class Archive>
  void serialize(Archive& archive) {
    if constexpr (Archive::is_loading::value) floors_.clear();
    archive(flights_, expiries_, age_);
  }

 private:
  void survey();
  /// Of the groups that new bullets have joined.
  void forget_floors();

  Flights flights_;
  std::vector<std::uint8_t> expiries_;
  std::uint8_t age_ = 0;
  std::size_t added_ = 0;  ///< Since the last move, so 0 between ticks.
  /// Bullets come from above and ships keep low, so these spare a search most groups. They hold until the
  /// next survey, and are no part of the value.
  std::vector<float> floors_;
};

}  // namespace wingmate::pattern
