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
  enum class Kind : std::uint8_t {
    Bullet,
    Body,
    Laser,
    Blast,     ///< A marker that harms what is inside it.
    Surround,  ///< A marker that harms what is outside it.
  };

  Kind kind = Kind::Bullet;
  Vec2 position;
  Vec2 velocity;  ///< The last tick's movement.
  float radius = 0;
  std::optional<Seat> spares;  ///< The ship whose colour it has.
  Vec2 reach;                  ///< From a laser's `position` to its tip.

  /// Between its hitbox and that of a ship at `ship`. Below 0 they touch.
  [[nodiscard]] float gap_to(Vec2 ship) const {
    const float distance = length(nearest_on_segment(ship, position, position + reach) - ship);
    // A ship is safe in a marker for as long as its centre is.
    return kind == Kind::Surround ? radius - distance : distance - (kShipRadius + radius);
  }

  bool operator==(const Hazard&) const = default;
};

/// What each will be when it burns or goes off, if it stays as it is.
[[nodiscard]] inline Hazard hazard_of(const Laser& laser) {
  return {Hazard::Kind::Laser,
          laser.origin,
          laser.velocity,
          laser.harmful_radius(),
          content::seat_spared_by(laser.colour),
          laser.reach()};
}

[[nodiscard]] inline Hazard hazard_of(const Marker& marker) {
  const bool together = marker.kind == content::MarkerCall::Kind::Together;
  return {together ? Hazard::Kind::Surround : Hazard::Kind::Blast,
          marker.position,
          {},
          marker.radius,
          marker.spares()};
}

/// Ends all bullets and markers, and the fire of the dead. Lasers end with their guns.
inline void clear_enemy_fire(Scene& scene) {
  scene.barrage.clear_bullets();
  scene.markers.clear();
  end_death_fires(scene);
}

namespace detail {

inline Hazard bullet_hazard(Vec2 position, Vec2 velocity, pattern::LookId look) {
  const content::Look seen = content::look_of(look);
  return {Hazard::Kind::Bullet, position, velocity, content::hit_radius(seen),
          content::seat_spared_by(seen.colour)};
}

/// The hazards that are too few to be worth searching by place.
void for_each_large_hazard(const Scene& scene, const content::Content& content, const auto& visit) {
  for (const Enemy& enemy : scene.enemies) {
    const content::EnemyKind& kind = content.enemies[enemy.kind];
    if (kind.solid && !enemy.dormant)
      visit(Hazard{Hazard::Kind::Body, enemy.position, enemy.velocity, harmful_radius(kind.armour)});
  }
  if (const std::optional<Boss>& boss = scene.boss; boss && boss->solid()) {
    visit(Hazard{Hazard::Kind::Body, boss->position, boss->velocity,
                 harmful_radius(attack_of(*boss, content).armour)});
  }
  for (const Laser& laser : scene.lasers) {
    if (laser.burning()) visit(hazard_of(laser));
  }
  for (const Marker& marker : scene.markers) {
    if (marker.going_off()) visit(hazard_of(marker));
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
