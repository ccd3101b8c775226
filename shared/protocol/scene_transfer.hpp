// A scene on the wire: whole, or as the glimpse and checksum that a routine snapshot carries.
#pragma once

#include "shared/core/result.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::protocol {

[[nodiscard]] FullSnapshot pack_scene(const sim::Scene& scene);
[[nodiscard]] Result<sim::Scene> unpack_scene(const FullSnapshot& snapshot, const content::Content& content);

[[nodiscard]] ShipGlimpse glimpse_of(const sim::Ship& ship);
void apply_glimpse(const ShipGlimpse& glimpse, sim::Ship& ship);

[[nodiscard]] inline std::uint32_t short_checksum(const sim::Scene& scene) {
  return static_cast<std::uint32_t>(sim::checksum(scene));
}

}  // namespace wingmate::protocol
