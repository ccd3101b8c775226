// The guns of an enemy or a boss: when each fires, from where, and at whom.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "shared/sim/mount.hpp"

namespace wingmate::sim {

/// The emitter behind each gun; 0 while it is not firing.
using GunEmitters = std::array<pattern::EmitterId, content::kMostGuns>;

void work_guns(const Step& step, std::span<const content::Gun> guns, const Mount& mount,
               GunEmitters& emitters);
void silence(Scene& scene, GunEmitters& emitters);

inline constexpr Timer kDeathFireTicks = 2 * kTicksPerSecond;
inline constexpr std::size_t kMostDeathFires = 256;

/// A gun that fires once from where its enemy died. It is cut off if it outlasts `left`.
struct DeathFire {
  pattern::EmitterId emitter = 0;
  Timer left = kDeathFireTicks;

  bool operator==(const DeathFire&) const = default;
  void serialize(auto& archive) { archive(emitter, left); }
};

using DeathFires = std::vector<DeathFire>;

void fire_on_death(const Step& step, std::span<const content::Gun> guns, const Mount& mount);
void step_death_fires(const Step& step);
void end_death_fires(Scene& scene);

}  // namespace wingmate::sim
