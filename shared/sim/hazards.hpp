// Everything that can harm a ship, as one kind of thing. A new kind of harm is added here and nowhere else.
#pragma once

#include "shared/content/look.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {

/// The share of a solid body's radius that harms a ship.
inline constexpr float kSolidShare = 0.6F;

[[nodiscard]] constexpr float harmful_radius(const content::Armour& body) {
  return body.radius * kSolidShare;
}

struct Hazard {
  enum class Kind : std::uint8_t { Bullet, Body };

  Kind kind = Kind::Bullet;
  Vec2 position;
  Vec2 velocity;  ///< The last tick's movement.
  float radius = 0;

  /// Between its hitbox and that of a ship at `ship`. Below 0 they touch.
  [[nodiscard]] float gap_to(Vec2 ship) const { return length(position - ship) - (kShipRadius + radius); }

  bool operator==(const Hazard&) const = default;
};

namespace detail {

inline Hazard bullet_hazard(Vec2 position, Vec2 velocity, pattern::LookId look) {
  return {Hazard::Kind::Bullet, position, velocity, content::hit_radius(content::look_of(look))};
}

/// The hazards that are too few to be worth searching by place.
void for_each_large_hazard(const Scene& scene, const content::Content& content, const auto& visit) {
  for (const Enemy& enemy : scene.enemies) {
    const content::EnemyKind& kind = content.enemies[enemy.kind];
    if (kind.solid)
      visit(Hazard{Hazard::Kind::Body, enemy.position, enemy.velocity, harmful_radius(kind.armour)});
  }
  if (const std::optional<Boss>& boss = scene.boss; boss && boss->solid()) {
    visit(Hazard{Hazard::Kind::Body, boss->position, boss->velocity,
                 harmful_radius(attack_of(*boss, content).armour)});
  }
}

}  // namespace detail

void for_each_hazard(const Scene& scene, const content::Content& content, const auto& visit) {
  const pattern::Barrage& barrage = scene.barrage;
  for (std::size_t i = 0; i < barrage.size(); ++i)
    visit(detail::bullet_hazard(barrage.position(i), barrage.velocity(i), barrage.look(i)));
  detail::for_each_large_hazard(scene, content, visit);
}

/// The same, many times faster, for a caller that cares only for gaps below `gap` to a ship at `ship`.
/// It may visit some that are farther off.
void for_each_hazard_near(const Scene& scene, const content::Content& content, Vec2 ship, float gap,
                          const auto& visit) {
  thread_local std::vector<pattern::NearBullet> near;
  scene.barrage.find_near(ship, kShipRadius + gap + content::kLargestHitRadius, near);
  for (const pattern::NearBullet& bullet : near)
    visit(detail::bullet_hazard(bullet.position, bullet.velocity, bullet.look));
  detail::for_each_large_hazard(scene, content, visit);
}

}  // namespace wingmate::sim
