// Explosions. They harm nothing; a client draws each one's particles from its seed and age.
#pragma once

#include <vector>

#include "shared/sim/step.hpp"

namespace wingmate::sim {

enum class ExplosionKind : std::uint8_t {
  Burst,   ///< Something was destroyed.
  Ripple,  ///< Bullets were cleared.
  Nova,    ///< A boss's end.
  Blast,   ///< A shot or a bomb went off.
  Count
};

inline constexpr std::size_t kMostExplosions = 256;

struct Explosion {
  ExplosionKind kind = ExplosionKind::Burst;
  Vec2 position;
  float radius = 0;
  std::uint32_t seed = 0;
  std::uint16_t age = 0;

  [[nodiscard]] Tick duration() const { return kind == ExplosionKind::Nova ? 100 : 36; }

  bool operator==(const Explosion&) const = default;
  void serialize(auto& archive) { archive(kind, position, radius, seed, age); }
};

using Explosions = std::vector<Explosion>;

void explode(const Step& step, ExplosionKind kind, Vec2 position, float radius);
void step_explosions(const Step& step);

}  // namespace wingmate::sim
