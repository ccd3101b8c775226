#include "client/session/pilot/dodge.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "client/session/pilot/warnings.hpp"

namespace wingmate::pilot {
namespace {

namespace button = sim::button;

constexpr float kForesightTicks = 36;

constexpr auto kDirections = std::to_array<sim::Buttons>(
    {button::kLeft, button::kRight, button::kUp, button::kDown, button::kUp | button::kLeft,
     button::kUp | button::kRight, button::kDown | button::kLeft, button::kDown | button::kRight});

/// When, within `ticks`, something at `offset` that moves by `velocity` is nearest.
float nearest_moment(Vec2 offset, Vec2 velocity, float ticks) {
  const float closing = -(offset.x * velocity.x + offset.y * velocity.y);
  return std::clamp(closing / (length_squared(velocity) + 1e-6F), std::min(1.F, ticks), ticks);
}

/// The danger of a threat that is at `offset` from the ship `from` ticks from now, and then flies by
/// `velocity` for `ticks`.
float danger_in_passing(float radius, Vec2 offset, Vec2 velocity, float from, float ticks) {
  const float moment = nearest_moment(offset, velocity, ticks);
  const Vec2 nearest = offset + velocity * moment;
  return within(nearest, {}, radius + kComfortGap) ? danger_of(length(nearest) - radius, from + moment) : 0;
}

float danger_from(const Threat& threat, const Dash& dash) {
  const Vec2 offset = threat.position - dash.from;
  const Vec2 relative = threat.velocity - dash.velocity;
  const float flying = dash.ticks > 0 ? danger_in_passing(threat.radius, offset, relative, 0, dash.ticks) : 0;
  return std::max(flying, danger_in_passing(threat.radius, offset + relative * dash.ticks, threat.velocity,
                                            dash.ticks, kForesightTicks - dash.ticks));
}

/// What a move costs, apart from its dangers.
float cost_to_plan(const Move& move, Vec2 end, const Plan& plan) {
  constexpr float kWallGap = 36;
  constexpr float kCostPerPixel = 0.25F;
  constexpr float kCostPerUrgentPixel = 0.8F;
  constexpr float kCostOfStirring = 0.6F;
  constexpr float kCostOfOtherWeapon = 1;
  constexpr float kCostOfLettingGo = 40;
  const Vec2 roomy = clamp(end, {kWallGap, kWallGap}, {kFieldWidth - kWallGap, kFieldHeight - kWallGap});
  float cost = length(plan.goal - end) * (plan.urgent ? kCostPerUrgentPixel : kCostPerPixel) +
               2 * length(roomy - end) * kCostPerPixel;
  if (move.ticks > 0) cost += kCostOfStirring;
  if ((move.buttons & button::kFocus) != move.at_rest)
    cost += plan.focus == Focus::Held ? kCostOfLettingGo : kCostOfOtherWeapon;
  return cost;
}

}  // namespace

void narrow_attention(std::vector<Threat>& threats, Vec2 ship, std::size_t most) {
  constexpr float kFarthestGap = 90;
  constexpr float kPixelsPerTick = 0.7F;  // What comes later presses less.
  std::vector<std::pair<float, std::uint32_t>> ranks;
  ranks.reserve(threats.size());
  for (std::uint32_t i = 0; i < threats.size(); ++i) {
    const Threat& threat = threats[i];
    const Vec2 offset = threat.position - ship;
    const float moment = nearest_moment(offset, threat.velocity, kForesightTicks);
    const float gap = length(offset + threat.velocity * moment) - threat.radius;
    if (gap < kFarthestGap) ranks.emplace_back(gap + moment * kPixelsPerTick, i);
  }
  const auto last = ranks.begin() + static_cast<std::ptrdiff_t>(std::min(most, ranks.size()));
  std::nth_element(ranks.begin(), last, ranks.end());
  std::sort(ranks.begin(), last);
  std::vector<Threat> heeded;
  heeded.reserve(most);
  for (auto rank = ranks.begin(); rank != last; ++rank) heeded.push_back(threats[rank->second]);
  threats = std::move(heeded);
}

Move dodge(const sim::Ship& ship, content::Speeds speeds, const Sight& sight, Plan plan) {
  const Warnings warnings{sight, ship.shield};
  const Vec2 refuge = warnings.refuge(ship.position, speeds.free, plan.goal);
  const sim::Buttons at_rest = plan.focus == Focus::On || plan.focus == Focus::Held ? button::kFocus : 0;
  if (!within(refuge, plan.goal, 2 * kComfortGap))
    plan = {refuge, at_rest != 0 ? Focus::On : Focus::Off, true};
  const std::span<const Threat> threats{sight.threats.data(),
                                        ship.shield > kForesightTicks ? 0 : sight.threats.size()};
  Move best{at_rest, 0, at_rest};
  float least = std::numeric_limits<float>::max();
  const auto weigh = [&](sim::Buttons buttons, Tick ticks) {
    const Move move{buttons, ticks, at_rest};
    const Dash dash{ship.position, sim::fly(ship.position, buttons, speeds) - ship.position,
                    static_cast<float>(ticks)};
    const Vec2 end = dash.at(dash.ticks);
    if (!on_field(end, -8)) return;
    float cost = cost_to_plan(move, end, plan);
    // The worst come first, so most moves are given up after a few.
    for (auto threat = threats.begin(); threat != threats.end() && cost < least; ++threat)
      cost += danger_from(*threat, dash);
    if (cost < least) cost += warnings.danger(dash, kForesightTicks);
    if (cost >= least) return;
    least = cost;
    best = move;
  };
  weigh(at_rest, 0);
  for (const sim::Buttons direction : kDirections) {
    for (const Tick ticks : {3, 9}) weigh(direction | button::kFocus, ticks);
    for (const Tick ticks : {6, 12, 20}) weigh(direction, ticks);
  }
  return best;
}

}  // namespace wingmate::pilot
