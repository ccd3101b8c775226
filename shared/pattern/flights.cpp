#include "shared/pattern/flights.hpp"

namespace wingmate::pattern {

void Flights::add_block() {
  x_.push_back({});
  y_.push_back({});
}

bool Flights::is_valid(std::size_t look_count) const {
  if (x_.size() != blocks_for(size()) || y_.size() != x_.size()) return false;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!is_storable(position(i)) || !is_storable(velocity(i)) || look(i) >= look_count) return false;
  }
  for (std::size_t i = size(); i < x_.size() * kBlockSize; ++i) {
    if (position(i) != Vec2{} || velocity(i) != Vec2{}) return false;
  }
  return true;
}

}  // namespace wingmate::pattern
