#include "shared/pattern/flights.hpp"

namespace wingmate::pattern {

bool Flights::is_valid(std::size_t look_count) const {
  if (blocks_.size() != blocks_for(size())) return false;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!on_field(position(i), kFieldMargin) || !is_storable(velocity(i)) || look(i) >= look_count)
      return false;
  }
  for (std::size_t i = size(); i < blocks_.size() * kBlockSize; ++i) {
    if (position(i) != Vec2{} || velocity(i) != Vec2{}) return false;
  }
  return true;
}

}  // namespace wingmate::pattern
