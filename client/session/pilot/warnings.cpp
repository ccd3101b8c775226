#include "client/session/pilot/warnings.hpp"

#include <limits>

namespace wingmate::pilot {
namespace {

constexpr Tick kLongestForesight = 5 * kTicksPerSecond;
/// A laser or a marker gets a wider berth than a bullet, since there is seldom a reason to cut it fine.
constexpr float kGapShare = 0.5F;

}  // namespace

Warnings::Warnings(const Sight& sight, Tick shield) {
  for (const sim::Laser& laser : sight.lasers) add(laser, std::max(shield, 1));
  for (const sim::Marker& marker : sight.markers) add(marker, std::max(shield, 1));
}

void Warnings::add(const sim::Laser& laser, Tick soonest) {
  constexpr Tick kLeastStep = 5;
  constexpr Tick kSteadyTicks = 30;  // For which its gun may be trusted to fly straight.
  const Tick lit = std::max(laser.warning - laser.age, 0);
  const Tick last = std::min(laser.warning + laser.burn - laser.age, kLongestForesight);
  Tick moment = std::max(lit, soonest);
  if (moment > last) return;
  Beam& beam = beams_.emplace_back(Beam{laser.harmful_radius() + sim::kShipRadius});
  for (;; moment = std::min(moment + std::max(moment / 4, kLeastStep), last)) {
    beam.poses.push_back({static_cast<float>(moment),
                          laser.origin + laser.velocity * static_cast<float>(std::min(moment, kSteadyTicks)),
                          heading(laser.degrees + laser.sweep * static_cast<float>(moment - lit))});
    if (moment == last) return;
  }
}

void Warnings::add(const sim::Marker& marker, Tick soonest) {
  const Tick begins = std::max(marker.goes_off_at - marker.age, soonest);
  const Tick ends = marker.goes_off_at + sim::kMarkerBlastTicks - marker.age;
  if (begins > ends) return;
  blasts_.push_back({marker.position, marker.radius, marker.kind == content::MarkerCall::Kind::Apart,
                     static_cast<float>(begins), static_cast<float>(ends)});
}

float Warnings::Beam::danger(const Dash& dash, float foresight) const {
  float worst = 0;
  float side_before = 0;
  for (const Pose& pose : poses) {
    if (pose.moment > foresight) break;
    const Vec2 offset = dash.at(pose.moment) - pose.origin;
    const bool ahead = offset.x * pose.way.x + offset.y * pose.way.y > 0;
    const float side = ahead ? offset.x * pose.way.y - offset.y * pose.way.x : 0;
    const float gap = (ahead ? std::abs(side) : length(offset)) - radius;
    if (gap < 0 || side * side_before < 0) return std::max(worst, 2 * danger_of(0, pose.moment));
    if (gap * kGapShare < kComfortGap) worst = std::max(worst, danger_of(gap * kGapShare, pose.moment));
    side_before = side;
  }
  return worst;
}

float Warnings::danger(const Dash& dash, float foresight) const {
  float sum = 0;
  for (const Beam& beam : beams_) sum += beam.danger(dash, foresight);
  for (const Blast& blast : blasts_) {
    if (blast.begins > foresight) continue;
    for (const float moment : {blast.begins, blast.ends}) {
      const float outside = length(dash.at(moment) - blast.centre) - blast.radius;
      sum +=
          danger_of((blast.harms_inside ? outside - sim::kShipRadius : -outside) * kGapShare, blast.begins);
    }
  }
  return sum;
}

Vec2 Warnings::refuge(Vec2 ship, float speed, Vec2 goal) const {
  constexpr float kPixelsPerDanger = 60;
  constexpr float kCostOfFlying = 0.3F;  // Which keeps it from wavering between two places as good.
  constexpr float kPace = 0.8F;          // Bullets will be in the way.
  constexpr Vec2 kEdgeGap{14, 20};
  constexpr int kWays = 16;
  Vec2 best = goal;
  float least = std::numeric_limits<float>::max();
  const auto weigh = [&](Vec2 wanted) {
    const Vec2 place = clamp(wanted, kEdgeGap, Vec2{kFieldWidth, kFieldHeight} - kEdgeGap);
    const float distance = length(place - ship);
    float cost = length(place - goal) + kCostOfFlying * distance;
    if (cost >= least) return;
    const float ticks = std::max(distance / (speed * kPace), 1.F);
    cost += kPixelsPerDanger * danger({ship, (place - ship) * (1 / ticks), ticks}, kLongestForesight);
    if (cost >= least) return;
    least = cost;
    best = place;
  };
  if (beams_.empty() && blasts_.empty()) return goal;
  weigh(goal);
  weigh(ship);
  for (const Blast& blast : blasts_) weigh(blast.centre);
  for (int way = 0; way < kWays; ++way) {
    const Vec2 outwards = heading(360.F * static_cast<float>(way) / kWays);
    for (const float distance : {16.F, 40.F, 75.F, 120.F, 180.F, 270.F}) weigh(ship + outwards * distance);
  }
  return best;
}

}  // namespace wingmate::pilot
