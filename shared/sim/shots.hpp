// The ships' shots in flight.
#pragma once

#include <vector>

#include "shared/sim/step.hpp"

namespace wingmate::sim {

inline constexpr std::size_t kMostShots = 1024;

struct Shot {
  Vec2 position;
  Vec2 velocity;
  float damage = 0;
  std::uint32_t weapon = 0;
  Timer life = 0;  ///< 0 once it is spent.
  Seat seat = 0;

  bool operator==(const Shot&) const = default;
  void serialize(auto& archive) { archive(position, velocity, damage, weapon, life, seat); }
};

using Shots = std::vector<Shot>;

void step_shots(const Step& step);

}  // namespace wingmate::sim
