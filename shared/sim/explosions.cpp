#include "shared/sim/explosions.hpp"

#include <bit>

#include "shared/core/random.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {

void explode(const Step& step, ExplosionKind kind, Vec2 position, float radius) {
  if (step.scene.explosions.size() >= kMostExplosions) return;
  const std::uint32_t seed =
      mix_seed(std::bit_cast<std::uint32_t>(position.x), std::bit_cast<std::uint32_t>(position.y));
  step.scene.explosions.push_back({kind, position, radius, seed});
}

void step_explosions(const Step& step) {
  for (Explosion& explosion : step.scene.explosions) ++explosion.age;
  std::erase_if(step.scene.explosions,
                [](const Explosion& explosion) { return explosion.age >= explosion.duration(); });
}

}  // namespace wingmate::sim
