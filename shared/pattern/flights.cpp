#include "shared/pattern/flights.hpp"

#include "shared/pattern/growth.hpp"

namespace wingmate::pattern {

void Flights::add_block() {
  make_room(x_, 1);
  make_room(y_, 1);
  make_room(badges_, kBlockSize);
  x_.emplace_back();
  y_.emplace_back();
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
