// The guns of an enemy or a boss: when each fires, from where, and at whom.
#pragma once

#include <array>
#include <span>

#include "shared/sim/step.hpp"

namespace wingmate::sim {

/// An enemy's gun holds its fire while a ship is seen this near to it.
inline constexpr float kPointBlankRange = 48;

/// The emitter behind each gun; 0 while it is not firing.
using Battery = std::array<pattern::EmitterId, content::kMostGuns>;

/// Whatever carries the guns, on this tick.
struct Mount {
  Vec2 position;
  Tick age = 0;
  std::uint32_t id = 0;
  bool mirrored = false;
  float point_blank = kPointBlankRange;
};

[[nodiscard]] bool applies(const Scene& scene, content::Condition condition);

/// The seat that `aim` picks. Alternating guns swap ships every two seconds, out of step with the next id's.
[[nodiscard]] Seat pick_target(const Scene& scene, content::Aim aim, const Mount& mount);

void work_guns(const Step& step, std::span<const content::Gun> guns, const Mount& mount, Battery& battery);
void silence(Scene& scene, Battery& battery);

}  // namespace wingmate::sim
