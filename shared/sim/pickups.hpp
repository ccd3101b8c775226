// Pickups: they fall, are drawn to a ship that comes near, and benefit both players.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/sim/step.hpp"

namespace wingmate::sim {

inline constexpr std::size_t kMostPickups = 512;
inline constexpr float kMagnetReach = 72;
/// A ship that dares to fly above this line draws in every pickup.
inline constexpr float kHarvestLine = 180;

struct Pickup {
  std::uint32_t id = 0;
  content::PickupKind kind = content::PickupKind::Gem;
  Vec2 position;
  Vec2 velocity;
  /// For a gem that was made of bullets: how many, or twice that in a doubled overdrive. It finds a ship
  /// itself.
  std::uint16_t bullets = 0;
  Timer tossed = 0;  ///< It is not drawn to a ship while this runs.

  bool operator==(const Pickup&) const = default;
  void serialize(auto& archive) { archive(id, kind, position, velocity, bullets, tossed); }
};

using Pickups = std::vector<Pickup>;

void drop_pickups(const Step& step, std::span<const content::PickupKind> kinds, Vec2 position,
                  std::uint32_t seed);
/// Turns the bullets of `owner` to gems, or with none all bullets. `source` is the id of whoever fell.
void cash_bullets(const Step& step, std::uint32_t source, std::optional<pattern::Owner> owner = {});
void step_pickups(const Step& step);

}  // namespace wingmate::sim
