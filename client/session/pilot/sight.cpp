#include "client/session/pilot/sight.hpp"

#include "shared/sim/hazards.hpp"

namespace wingmate::pilot {
namespace {

/// A marker that still follows the partner may move, so it is given a wide berth.
sim::Marker with_leeway(sim::Marker marker) {
  if (marker.carrier && !marker.locked())
    marker.radius *= marker.kind == content::MarkerCall::Kind::Together ? 0.7F : 1.2F;
  return marker;
}

}  // namespace

void Sight::extrapolate(Tick ticks) {
  for (Threat& threat : threats) threat.position += threat.velocity * static_cast<float>(ticks);
  for (sim::Marker& marker : markers) marker.age += ticks;
  for (sim::Laser& laser : lasers) {
    laser.origin += laser.velocity * static_cast<float>(ticks);
    laser.age += ticks;
    laser.degrees += laser.sweep * static_cast<float>(std::clamp(laser.age - laser.warning, 0, ticks));
  }
}

Sight look(const sim::Scene& scene, const content::Content& content, Seat seat, Tick reaction) {
  using Kind = sim::Hazard::Kind;
  constexpr float kReach = 170;
  constexpr float kUsualSpeed = 4;
  Sight sight;
  const float reach = kReach + kUsualSpeed * static_cast<float>(reaction);
  sim::for_each_hazard_near(
      scene, content, scene.ships[seat].position, reach, [&](const sim::Hazard& hazard) {
        if (hazard.spares == seat || (hazard.kind != Kind::Bullet && hazard.kind != Kind::Body)) return;
        // A person cannot see where a body's harm ends, and keeps clear of all of it.
        const float radius = hazard.kind == Kind::Body ? hazard.radius / sim::kSolidShare : hazard.radius;
        sight.threats.push_back({hazard.position, hazard.velocity, radius + sim::kShipRadius});
      });
  for (const sim::Laser& laser : scene.lasers) {
    if (content::seat_spared_by(laser.colour) != seat) sight.lasers.push_back(laser);
  }
  for (const sim::Marker& marker : scene.markers) {
    const bool follows_ship = marker.carrier == seat && !marker.locked();
    if (marker.spares() != seat && !follows_ship) sight.markers.push_back(with_leeway(marker));
  }
  return sight;
}

}  // namespace wingmate::pilot
