#include "shared/sim/tether.hpp"

#include "shared/sim/scene.hpp"

namespace wingmate::sim {

std::optional<Tether> tether_of(const Scene& scene) {
  const Ships& ships = scene.ships;
  const auto holds = [&](Seat seat) { return ships[seat].armed() && ships[seat].focused; };
  Tether tether{{ships[0].position, ships[1].position}};
  const bool live_wire = count_with(ships, Upgrade::LiveWire) > 0 && ships[0].armed() && ships[1].armed();
  if (live_wire ? holds(0) || holds(1) : holds(0) && holds(1)) return tether;
  const Seat seat = holds(0) ? 0 : 1;
  if (!holds(seat) || count_in_play(ships) == 2) return std::nullopt;
  tether.ends[partner_of(seat)] = ships[seat].anchor;
  tether.lone_ship = seat;
  return tether;
}

void step_tether(const Step& step) {
  constexpr float kHalfWidth = 6;
  constexpr float kDamagePerPixel = 0.4F / kTicksPerSecond;
  const std::optional<Tether> tether = tether_of(step.scene);
  if (!tether || !tether->taut()) return;
  // The ships take the credit in turn, so a cut counts as crossfire.
  const Seat seat = tether->lone_ship.value_or(step.scene.tick % kSeatCount);
  const auto barbs = static_cast<float>(1 + count_with(step.scene.ships, Upgrade::BarbedTether));
  for_each_core(step.scene, step.content, [&](const Target& target, std::size_t core) {
    const Vec2 centre = target.core_position(core);
    const Vec2 nearest = nearest_on_segment(centre, tether->ends[0], tether->ends[1]);
    if (within(centre, nearest, target.core_radius() + kHalfWidth))
      cut(step, target, core, {seat, tether->span() * kDamagePerPixel * barbs, nearest});
  });
}

}  // namespace wingmate::sim
