// What an event's value means, where sights and sounds must agree on it.
#pragma once

#include "shared/sim/event.hpp"

namespace wingmate::picture {

/// An enemy of this radius or more goes down with a deeper sound, and shakes the screen.
inline constexpr std::uint32_t kLargeEnemyRadius = 24;
/// The value of a `PickupTaken` for a bomb.
inline constexpr std::uint32_t kBombPickup = 1;

[[nodiscard]] constexpr bool destroys_large_enemy(const sim::Event& event) {
  return event.kind == sim::EventKind::EnemyDestroyed && event.value >= kLargeEnemyRadius;
}

}  // namespace wingmate::picture
