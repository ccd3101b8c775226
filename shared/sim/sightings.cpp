#include "shared/sim/sightings.hpp"

#include <utility>

namespace wingmate::sim {
namespace {

Sighting sight(const Ships& ships) {
  Sighting sighting{.seated = {ships[0].seated(), ships[1].seated()}};
  for (const Seat seat : kSeats) {
    const Ship& partner = ships[partner_of(seat)];
    sighting.positions[seat] = (!ships[seat].in_play() && partner.in_play() ? partner : ships[seat]).position;
    sighting.could_bomb[seat] = ships[seat].bombs > 0 && !ships[seat].down();
  }
  return sighting;
}

}  // namespace

void Sightings::reset(const Ships& ships) {
  current = sight(ships);
  delayed.fill(current);
}

void Sightings::record(const Ships& ships) {
  current = std::exchange(delayed[oldest], sight(ships));
  oldest = (oldest + 1) % delayed.size();
  // A player alone has nobody to guess at. A newcomer is not seen until the delay has passed.
  if (current.players() == 1) current.positions.fill(ships[current.seated[1] ? 1 : 0].position);
}

}  // namespace wingmate::sim
