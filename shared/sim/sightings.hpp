// Where the enemy believes the ships to be. With two players that is `kGuessHorizon` ticks out of
// date, so that each client can work out every aimed bullet without guessing at its partner.
#pragma once

#include <array>

#include "shared/sim/ships.hpp"

namespace wingmate::sim {

struct Sighting {
  PerSeat<Vec2> positions = kShipStarts;  ///< A ship that is out of play is seen where its partner is.
  PerSeat<bool> seated{};
  PerSeat<bool> could_bomb{};

  [[nodiscard]] int players() const { return seated[0] && seated[1] ? 2 : 1; }

  [[nodiscard]] Seat nearest_to(Vec2 point) const {
    return length_squared(positions[1] - point) < length_squared(positions[0] - point) ? 1 : 0;
  }

  bool operator==(const Sighting&) const = default;
  void serialize(auto& archive) { archive(positions, seated, could_bomb); }
};

struct Sightings {
  Sighting current;
  std::array<Sighting, kGuessHorizon> delayed;
  std::uint8_t oldest = 0;

  /// Forgets the past, as if the ships had always been where they are.
  void reset(const Ships& ships);
  void record(const Ships& ships);

  bool operator==(const Sightings&) const = default;
  void serialize(auto& archive) { archive(current, delayed, oldest); }
};

}  // namespace wingmate::sim
