#include "client/session/pilot/plan.hpp"

#include <limits>

#include "client/session/pilot/gunnery.hpp"
#include "client/session/pilot/tethering.hpp"
#include "shared/sim/hazards.hpp"
#include "shared/sim/lives.hpp"

namespace wingmate::pilot {
namespace {

using BombKind = content::BombModel::Kind;

/// While a "together" marker follows its ship, a pilot flies to meet its partner, and then holds still.
std::optional<Vec2> meeting_place(const sim::Scene& scene, Seat seat) {
  constexpr float kWellInside = 0.6F;
  const Vec2 ship = scene.ships[seat].position;
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  for (const sim::Marker& marker : scene.markers) {
    const bool calls = marker.kind == content::MarkerCall::Kind::Together && marker.carrier == seat;
    if (!calls || marker.locked() || !partner.in_play()) continue;
    return within(ship, partner.position, marker.radius * kWellInside) ? ship
                                                                       : mix(ship, partner.position, 0.5F);
  }
  return std::nullopt;
}

/// A rescue costs power, which is wasted on a beacon that would end first.
bool needs_rescue(const sim::Ship& partner) {
  return partner.present() && partner.down() && partner.beacon > sim::kRescueTicks - partner.rescue;
}

bool steers_column(const sim::Scene& scene, const content::Content& content, Seat seat) {
  return std::ranges::any_of(scene.bombs, [&](const sim::Bomb& bomb) {
    return bomb.seat == seat && sim::model_of(scene, content, bomb).kind == BombKind::Column;
  });
}

bool protects_boss(const sim::Scene& scene, const content::Content& content, const Target& target) {
  if (target.is_boss || !scene.boss || !scene.boss->hull.screened) return false;
  const sim::Enemy& enemy = *std::ranges::find(scene.enemies, target.id, &sim::Enemy::id);
  return enemy.part && sim::attack_of(*scene.boss, content).parts[*enemy.part].protects;
}

/// Whether a burning laser lies across the straight way from the ship to `place`.
bool walled_off(const sim::Scene& scene, Seat seat, Vec2 place) {
  const auto side = [](Vec2 way, Vec2 offset) { return way.x * offset.y - way.y * offset.x > 0; };
  const Vec2 ship = scene.ships[seat].position;
  return std::ranges::any_of(scene.lasers, [&](const sim::Laser& laser) {
    if (!laser.burning() || content::seat_spared_by(laser.colour) == seat) return false;
    const Vec2 reach = laser.reach();
    return side(reach, ship - laser.origin) != side(reach, place - laser.origin) &&
           side(place - ship, laser.origin - ship) != side(place - ship, laser.origin + reach - ship);
  });
}

/// Keeps the most rewarding plan for its distance. Worth is counted in pixels of flight.
struct Choice {
  Plan plan;
  float appeal = std::numeric_limits<float>::lowest();

  void weigh(const Plan& other, float worth, Vec2 from, Vec2 to) {
    if (worth - length(to - from) <= appeal) return;
    appeal = worth - length(to - from);
    plan = other;
  }
};

void weigh_targets(const sim::Scene& scene, const content::Content& content, Seat seat, Choice& choice) {
  constexpr float kMostForHealth = 150;
  constexpr float kForOwnHalf = 80;
  constexpr float kForTether = 500;
  constexpr float kForProtector = 1000;
  constexpr float kAgainstWall = 400;
  const Vec2 ship = scene.ships[seat].position;
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  const bool steers = steers_column(scene, content, seat);
  sim::for_each_target(scene, content, [&](const Target& target) {
    // A column is best spent on the toughest.
    float worth = steers ? target.armour.health : std::min(target.armour.health, kMostForHealth);
    if (protects_boss(scene, content, target)) worth += kForProtector;
    if (!steers && worth_a_tether(scene, target)) {
      // Measured from between the ships, so that both choose the same.
      const Vec2 from = partner.in_play() ? mix(ship, partner.position, 0.5F) : ship;
      return choice.weigh(tether_across(scene, target, seat), worth + kForTether, from, target.position);
    }
    if (!steers && !in_front(target, ship)) return;
    const Vec2 station = station_for(scene, content, target, seat);
    if (!partner.in_play() || (station.x < kFieldWidth / 2) == (seat == 0)) worth += kForOwnHalf;
    if (walled_off(scene, seat, station)) worth -= kAgainstWall;
    choice.weigh({station}, worth, ship, station);
  });
}

void weigh_pickups(const sim::Scene& scene, Seat seat, Choice& choice) {
  constexpr float kForGem = 120;
  constexpr float kForPrecious = 600;
  const sim::Ship& ship = scene.ships[seat];
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  const bool has_target = choice.appeal > std::numeric_limits<float>::lowest();
  const bool chain_at_risk =
      has_target && scene.score.chain > 0 && scene.score.chain_left < sim::kChainTicks / 2;
  choice.plan.urgent |= chain_at_risk;
  for (const sim::Pickup& pickup : scene.pickups) {
    // A gem that was a bullet comes by itself.
    if (pickup.bullets > 0 || pickup.position.y < kFieldHeight / 2) continue;
    const bool spare = pickup.kind == content::PickupKind::Power && ship.power == sim::kMostPower &&
                       (!partner.present() || partner.power == sim::kMostPower);
    const bool precious = pickup.kind != content::PickupKind::Gem && !spare;
    if ((precious || !chain_at_risk) && !walled_off(scene, seat, pickup.position))
      choice.weigh({pickup.position}, precious ? kForPrecious : kForGem, ship.position, pickup.position);
  }
}

/// A place near `goal` that fire of the ship's own colour passes, while that fills the gauge.
Vec2 in_own_colour(const sim::Scene& scene, const content::Content& content, Seat seat, Vec2 goal) {
  constexpr float kLongestDetour = 70;
  constexpr float kTicksAhead = 20;
  if (scene.overdrive.on() || scene.overdrive.ready()) return goal;
  Vec2 best = goal;
  float least = kLongestDetour;
  sim::for_each_hazard_near(scene, content, goal, kLongestDetour, [&](const sim::Hazard& hazard) {
    if (hazard.spares != seat || hazard.kind == sim::Hazard::Kind::Blast) return;
    const Vec2 end = hazard.position + hazard.reach + hazard.velocity * kTicksAhead;
    const Vec2 nearest = nearest_on_segment(goal, hazard.position, end);
    if (!within(nearest, goal, least)) return;
    least = length(nearest - goal);
    best = approach(nearest, goal, sim::graze_reach(scene.ships[seat]) / 2);
  });
  return best;
}

/// The place nearest to `goal` under a dome, or in the partner's column, while there is one.
Vec2 sheltered(const sim::Scene& scene, const content::Content& content, Seat seat, Vec2 goal) {
  constexpr float kWellInside = 0.7F;
  for (const sim::Bomb& bomb : scene.bombs) {
    const content::BombModel& model = sim::model_of(scene, content, bomb);
    const float room = model.radius * kWellInside;
    if (model.kind == BombKind::Dome) return approach(bomb.centre, goal, room);
    if (model.kind == BombKind::Column && bomb.seat != seat)
      return approach({bomb.centre.x, goal.y}, goal, room);
  }
  return goal;
}

Plan choose_errand(const sim::Scene& scene, const content::Content& content, Seat seat) {
  const sim::Ship& partner = scene.ships[partner_of(seat)];
  if (const std::optional<Vec2> place = meeting_place(scene, seat)) return {.goal = *place, .urgent = true};
  if (needs_rescue(partner)) return {.goal = partner.position, .urgent = true};
  Choice choice{{{partner.present() ? sim::kShipStarts[seat].x : kFieldWidth / 2, kHomeLine}}};
  weigh_targets(scene, content, seat, choice);
  weigh_pickups(scene, seat, choice);
  Plan& plan = choice.plan;
  if (plan.focus != Focus::Held)
    plan.goal = sheltered(scene, content, seat, in_own_colour(scene, content, seat, plan.goal));
  return plan;
}

}  // namespace

Plan make_plan(const sim::Scene& scene, const content::Content& content, Seat seat) {
  Plan plan = choose_errand(scene, content, seat);
  if (plan.focus == Focus::Off && focus_pays(scene, content, seat)) plan.focus = Focus::On;
  return plan;
}

bool overdrive_pays(const sim::Scene& scene, const content::Content& content) {
  constexpr float kLeastHealth = 300;
  constexpr int kLeastTargets = 5;
  float health = 0;
  int targets = 0;
  sim::for_each_target(scene, content, [&](const Target& target) {
    if (!target.hull.screened) health += target.armour.health * sim::health_share(target.hull, target.armour);
    ++targets;
  });
  return health >= kLeastHealth || targets >= kLeastTargets;
}

}  // namespace wingmate::pilot
