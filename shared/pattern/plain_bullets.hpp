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

  /// For adding bullets, at their true positions, which the next `move` takes in.
  [[nodiscard]] Flights& intake() { return flights_; }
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
};

}  // namespace wingmate::pattern
