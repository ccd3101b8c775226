#include "shared/sim/markers.hpp"

#include "shared/core/trig.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::sim {
namespace {

using MarkerKind = content::MarkerCall::Kind;

/// With nobody to meet, a ship is called to a place a short flight away, towards the middle.
Vec2 meeting_place_for_one(Vec2 ship) {
  constexpr float kFlight = 150;
  constexpr float kHighest = 380;
  constexpr float kLowest = 560;
  return {ship.x + (ship.x < kFieldWidth / 2 ? kFlight : -kFlight), std::clamp(ship.y, kHighest, kLowest)};
}

void call_marker(const Step& step, const content::MarkerCall& call, const Mount& mount) {
  Scene& scene = step.scene;
  const Sighting& seen = scene.sightings.current;
  const bool two = seen.players() == 2;
  Marker marker{.kind = call.kind,
                .radius = call.radius,
                .locks_at = call.warning - (two ? kGuessHorizon : kLockTicksAlone),
                .goes_off_at = call.warning};
  const auto put_on = [&](Seat seat) {
    marker.carrier = seat;
    marker.position = scene.ships[seat].position;
    scene.markers.push_back(marker);
  };
  if (call.kind == MarkerKind::Apart) {
    marker.spares_carrier = two;
    for (const Seat seat : kSeats) {
      if (seen.seated[seat]) put_on(seat);
    }
  } else if (call.place || !two) {
    marker.position = call.place ? *call.place : meeting_place_for_one(seen.positions[0]);
    if (call.place && mount.mirrored) marker.position.x = kFieldWidth - marker.position.x;
    scene.markers.push_back(marker);
  } else {
    put_on(pick_target(scene, call.aim, mount, call.rounds));
  }
  step.emit(EventKind::MarkerCalled, mount.id, marker.position, static_cast<std::uint32_t>(call.kind));
}

/// Nobody is called to a ship that is out of play, nor kept from its beacon.
void follow_carrier(const Ships& ships, Marker& marker, Seat carrier) {
  if (ships[carrier].in_play()) {
    marker.position = ships[carrier].position;
  } else if (marker.kind == MarkerKind::Together) {
    marker.position = ships[partner_of(carrier)].position;
  } else {
    marker.radius = 0;
  }
}

}  // namespace

void call_markers(const Step& step, std::span<const content::MarkerCall> calls, const Mount& mount) {
  for (const content::MarkerCall& call : calls) {
    const bool has_room = step.scene.markers.size() + kSeatCount <= kMostMarkers;
    if (call.rounds.one_begins_at(mount.age) && applies(step.scene, call.condition) && has_room)
      call_marker(step, call, mount);
  }
}

void step_markers(const Step& step) {
  for (Marker& marker : step.scene.markers) {
    if (marker.carrier && !marker.locked()) follow_carrier(step.scene.ships, marker, *marker.carrier);
    ++marker.age;
    const auto kind = static_cast<std::uint32_t>(marker.kind);
    if (marker.age == marker.locks_at) step.emit(EventKind::MarkerLocked, 0, marker.position, kind);
    if (marker.age == marker.goes_off_at) step.emit(EventKind::MarkerBlast, 0, marker.position, kind);
  }
  std::erase_if(step.scene.markers, [](const Marker& marker) {
    return marker.radius == 0 || marker.age >= marker.goes_off_at + kMarkerBlastTicks;
  });
}

}  // namespace wingmate::sim
