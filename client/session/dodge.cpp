#include "client/session/dodge.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "shared/sim/hazards.hpp"

namespace wingmate::client {
namespace {

namespace button = sim::button;

constexpr float kForesightTicks = 36;
constexpr float kComfortGap = 11;
constexpr std::size_t kMostThreats = 48;
constexpr float kCostOfHit = 4000;
constexpr float kCostOfCloseCall = 160;
constexpr float kCostPerPixelFromGoal = 0.25F;

constexpr auto kWays = std::to_array<sim::Buttons>(
    {button::kLeft, button::kRight, button::kUp, button::kDown, button::kUp | button::kLeft,
     button::kUp | button::kRight, button::kDown | button::kLeft, button::kDown | button::kRight});

/// Something harmful, seen from the ship.
struct Threat {
  Vec2 offset;
  Vec2 velocity;
  float radius = 0;
  float gap = 0;  ///< How near it comes if the ship stays put.
};

/// When, within `ticks`, something at `offset` that moves by `velocity` is nearest.
float nearest_moment(Vec2 offset, Vec2 velocity, float ticks) {
  const float closing = -(offset.x * velocity.x + offset.y * velocity.y);
  return std::clamp(closing / (length_squared(velocity) + 1e-6F), std::min(1.F, ticks), ticks);
}

std::vector<Threat> threats_to(const sim::Scene& scene, const content::Content& content, Vec2 ship) {
  constexpr float kFarthestReach = 90;
  std::vector<Threat> threats;
  sim::for_each_hazard(scene, content, [&](const sim::Hazard& hazard) {
    // A person cannot see where a body's harm ends, and keeps clear of all of it.
    const float radius = hazard.radius / (hazard.kind == sim::Hazard::Kind::Body ? sim::kSolidShare : 1);
    const Vec2 offset = hazard.position - ship;
    const Vec2 velocity = hazard.velocity;
    const float gap = length(offset + velocity * nearest_moment(offset, velocity, kForesightTicks)) - radius;
    if (gap < kFarthestReach) threats.push_back({offset, velocity, radius + sim::kShipRadius, gap});
  });
  if (threats.size() > kMostThreats) {
    std::stable_sort(threats.begin(), threats.end(),
                     [](const Threat& a, const Threat& b) { return a.gap < b.gap; });
    threats.resize(kMostThreats);
  }
  return threats;
}

void misjudge(std::vector<Threat>& threats, Vec2 error) {
  constexpr float kErrorPixels = 1.5F;
  const float most = kErrorPixels * std::sqrt(static_cast<float>(threats.size()));
  for (Threat& threat : threats) threat.offset += error * most;
}

float danger(const Threat& threat, Vec2 offset, Vec2 velocity, float from, float ticks) {
  const float moment = nearest_moment(offset, velocity, ticks);
  const float squared = length_squared(offset + velocity * moment);
  const float comfort = threat.radius + kComfortGap;
  if (squared >= comfort * comfort) return 0;
  const float gap = std::sqrt(squared) - threat.radius;
  const float closeness = 1 - std::max(gap, 0.F) / kComfortGap;
  // What is far off in time can still be dodged later.
  const float urgency = 8 / (8 + from + moment);
  return (kCostOfCloseCall * closeness * closeness + (gap < 1 ? kCostOfHit : 0)) * urgency * urgency;
}

float cost_of(Move move, Vec2 ship, content::Speeds speeds, Vec2 goal, const std::vector<Threat>& threats) {
  constexpr float kWallGap = 36;
  const auto ticks = static_cast<float>(move.ticks);
  const Vec2 velocity = sim::fly(ship, move.buttons, speeds) - ship;
  const Vec2 end = ship + velocity * ticks;
  if (!on_field(end, -8)) return std::numeric_limits<float>::max();
  const Vec2 roomy = clamp(end, {kWallGap, kWallGap}, {kFieldWidth - kWallGap, kFieldHeight - kWallGap});
  float cost = (length(goal - end) + 2 * length(roomy - end)) * kCostPerPixelFromGoal;
  for (const Threat& threat : threats) {
    const Vec2 relative = threat.velocity - velocity;
    const float flying = ticks > 0 ? danger(threat, threat.offset, relative, 0, ticks) : 0;
    const float resting =
        danger(threat, threat.offset + relative * ticks, threat.velocity, ticks, kForesightTicks - ticks);
    cost += std::max(flying, resting);
  }
  return cost;
}

}  // namespace

Move dodge(const sim::Scene& scene, const content::Content& content, Seat seat, Vec2 goal, Vec2 error) {
  constexpr float kCostOfStirring = 0.6F;
  const sim::Ship& ship = scene.ships[seat];
  const content::Speeds speeds = sim::model_of(scene, content, seat).speeds;
  const bool safe_for_now = ship.shield > kForesightTicks;
  std::vector<Threat> threats =
      safe_for_now ? std::vector<Threat>{} : threats_to(scene, content, ship.position);
  misjudge(threats, error);
  Move best{button::kFocus, 0};
  float least = cost_of(best, ship.position, speeds, goal, threats) - kCostOfStirring;
  for (const sim::Buttons way : kWays) {
    const auto slowly = static_cast<sim::Buttons>(way | button::kFocus);
    for (const Move move : {Move{slowly, 3}, Move{slowly, 9}, Move{way, 6}, Move{way, 12}, Move{way, 20}}) {
      const float cost = cost_of(move, ship.position, speeds, goal, threats);
      if (cost >= least) continue;
      least = cost;
      best = move;
    }
  }
  return best;
}

}  // namespace wingmate::client
