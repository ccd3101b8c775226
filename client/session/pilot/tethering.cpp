#include "client/session/pilot/tethering.hpp"

#include <cmath>

#include "shared/sim/tether.hpp"

namespace wingmate::pilot {
namespace {

bool crosses(Vec2 from, Vec2 to, Vec2 centre, float radius) {
  return within(nearest_on_segment(centre, from, to), centre, radius);
}

/// The tether is aimed below the centre, on the side where the ships come from.
Vec2 pivot_of(const Target& target) { return target.position + Vec2{0, target.armour.radius * 0.4F}; }

/// The end of a tether that leaves the target by `way`.
Vec2 end_towards(const Target& target, Vec2 way) {
  constexpr float kClearance = 95;
  constexpr Vec2 kEdgeGap{24, 30};
  const Vec2 end = pivot_of(target) + heading(bearing(way)) * (target.armour.radius + kClearance);
  return clamp(end, kEdgeGap, Vec2{kFieldWidth, kFieldHeight} - kEdgeGap);
}

/// `goal`, or a place beside the target while that is in the way.
Vec2 round_to(const Target& target, Vec2 ship, Vec2 goal) {
  const float radius = target.armour.radius;
  if (!crosses(ship, goal, target.position, radius + 15)) return goal;
  const Vec2 aside = nearest_on_segment(target.position, ship, goal) - target.position;
  return target.position + heading(bearing(aside)) * (radius + 60);
}

Plan tether_with_partner(const Target& target, const sim::Ship& ship, const sim::Ship& partner, Seat seat) {
  constexpr float kNearlyThere = 50;
  constexpr float kSideBySide = 20;
  const float apart = ship.position.x - partner.position.x;
  const bool left = std::abs(apart) < kSideBySide ? seat == 0 : apart < 0;
  Vec2 end = end_towards(target, {left ? -1.F : 1.F, 0});
  if (partner.focused && !crosses(end, partner.position, target.position, target.armour.radius * 0.8F))
    end = end_towards(target, pivot_of(target) - partner.position);
  const bool there = within(ship.position, end, kNearlyThere) ||
                     crosses(ship.position, partner.position, target.position, target.armour.radius);
  return {round_to(target, ship.position, end), there ? Focus::Held : Focus::Released};
}

Plan tether_alone(const Target& target, const sim::Ship& ship) {
  constexpr float kFarthestAnchor = 300;
  constexpr float kAboutLevel = 30;
  const Vec2 offset = ship.anchor - pivot_of(target);
  const bool anchored = offset.y < kAboutLevel && std::abs(offset.x) > target.armour.radius &&
                        within(offset, {}, kFarthestAnchor);
  if (anchored) return {round_to(target, ship.position, end_towards(target, offset * -1)), Focus::Held};
  const Vec2 side{ship.position.x < target.position.x ? -1.F : 1.F, 0};
  return {end_towards(target, side), Focus::Released};
}

}  // namespace

bool worth_a_tether(const sim::Scene& scene, const Target& target) {
  // A lone ship's fire is through less than this before it could lay a tether.
  constexpr float kLeastHealthAlone = 250;
  if (target.armour.guard != content::Guard::Plating || target.hull.screened) return false;
  return sim::count_in_play(scene.ships) == 2 || target.armour.health >= kLeastHealthAlone;
}

Plan tether_across(const sim::Scene& scene, const Target& target, Seat seat) {
  const sim::Ship& ship = scene.ships[seat];
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  return partner.in_play() ? tether_with_partner(target, ship, partner, seat) : tether_alone(target, ship);
}

bool tether_would_cut(const sim::Scene& scene, const content::Content& content, Seat seat) {
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  const sim::Tether tether{{scene.ships[seat].position, partner.position}};
  if (!partner.armed() || !partner.focused || !tether.taut()) return false;
  bool cuts = false;
  sim::for_each_core(scene, content, [&](const Target& target, std::size_t core) {
    cuts |= crosses(tether.ends[0], tether.ends[1], target.core_position(core), target.core_radius());
  });
  return cuts;
}

}  // namespace wingmate::pilot
