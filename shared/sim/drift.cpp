#include "shared/sim/drift.hpp"

#include <algorithm>

#include "shared/core/random.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

/// Glides from one random place to the next, within 1 to either side and a half up or down.
Vec2 wandering(std::uint32_t seed, Tick age) {
  constexpr Tick kLegTicks = 100;
  const auto stop = [&](Tick leg) {
    Random random{mix_seed(seed, leg)};
    const float x = random.between(-1, 1);
    return leg == 0 ? Vec2{} : Vec2{x, random.between(-0.5F, 0.5F)};
  };
  const float t = static_cast<float>(age % kLegTicks) / kLegTicks;
  return mix(stop(age / kLegTicks), stop(age / kLegTicks + 1), t * t * (3 - 2 * t));
}

}  // namespace

Vec2 stray(const Scene& scene, const content::Drift& drift, const Mount& mount, float& lean) {
  constexpr float kEasing = 0.05F;
  if (drift.follow > 0) {
    const float ship = scene.sightings.current.positions[pick_target(scene, drift.aim, mount)].x;
    lean += std::clamp((ship - mount.position.x - lean) * kEasing, -drift.follow, drift.follow);
  }
  const Vec2 offset{lean, 0};
  if (drift.wander == 0) return offset;
  return offset + wandering(mix_seed(scene.rules.seed, mount.id), mount.age) * drift.wander;
}

}  // namespace wingmate::sim
