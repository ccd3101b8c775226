// Markers: circles that call the ships together or apart, lock in place, and then go off.
//
// A marker follows a ship itself, guessed or not. It harms nothing until `kGuessHorizon` ticks after it
// locks.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/sim/mount.hpp"

namespace wingmate::sim {

inline constexpr std::size_t kMostMarkers = 32;
inline constexpr Tick kMarkerBlastTicks = 8;
/// A lone ship must get out of its own marker, and has this long to.
inline constexpr Tick kLockTicksAlone = 2 * kGuessHorizon;

struct Marker {
  /// `Together` harms all that is outside it, and `Apart` all that is inside.
  content::MarkerCall::Kind kind = content::MarkerCall::Kind::Together;
  std::optional<Seat> carrier;  ///< The ship that it follows until it locks.
  bool spares_carrier = false;
  Vec2 position;
  float radius = 0;
  Tick age = 0;
  Tick locks_at = 0;
  Tick goes_off_at = 0;

  [[nodiscard]] bool locked() const { return age >= locks_at; }
  [[nodiscard]] bool going_off() const { return age >= goes_off_at; }
  [[nodiscard]] std::optional<Seat> spares() const { return spares_carrier ? carrier : std::nullopt; }

  bool operator==(const Marker&) const = default;
  void serialize(auto& archive) {
    archive(kind, carrier, spares_carrier, position, radius, age, locks_at, goes_off_at);
  }
};

using Markers = std::vector<Marker>;

void call_markers(const Step& step, std::span<const content::MarkerCall> calls, const Mount& mount);
void step_markers(const Step& step);

}  // namespace wingmate::sim
