// Whatever carries guns, lasers and markers, and how they choose their game and their ship.
#pragma once

#include "shared/sim/step.hpp"

namespace wingmate::sim {

/// An enemy's gun holds its fire while a ship is seen this near to it.
inline constexpr float kPointBlankRange = 48;

/// An enemy or a boss, on this tick.
struct Mount {
  Vec2 position;
  Vec2 velocity;
  Tick age = 0;
  std::uint32_t id = 0;
  bool mirrored = false;
  pattern::Owner owner = 0;
  float point_blank = kPointBlankRange;

  [[nodiscard]] Vec2 place_of(Vec2 offset) const {
    return position + Vec2{mirrored ? -offset.x : offset.x, offset.y};
  }
};

[[nodiscard]] bool applies(const Scene& scene, content::Condition condition);

/// The seat that `aim` picks. Alternating guns swap ships every two seconds, out of step with the next id's.
[[nodiscard]] Seat pick_target(const Scene& scene, content::Aim aim, const Mount& mount);

/// The same for something that fires in rounds, which swaps ships with each.
[[nodiscard]] Seat pick_target(const Scene& scene, content::Aim aim, const Mount& mount,
                               content::Rounds rounds);

}  // namespace wingmate::sim
