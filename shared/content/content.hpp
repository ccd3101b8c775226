// Everything that a scene reads and never changes: stages, ships, enemies, bosses and compiled patterns.
// Parts refer to one another by index into the lists of `Content`.
#pragma once

#include <cstdint>
#include <vector>

#include "shared/content/foes.hpp"
#include "shared/content/ship_model.hpp"
#include "shared/content/source.hpp"
#include "shared/pattern/barrage.hpp"

namespace wingmate::content {

struct Content {
  std::vector<Stage> stages;
  std::vector<ShipModel> ships;  ///< The game's own come first.
  std::vector<Weapon> weapons;
  std::vector<EnemyKind> enemies;
  std::vector<BossKind> bosses;
  std::vector<Scenery> scenery;
  std::vector<Line> lines;
  std::vector<Backdrop> backdrops;
  std::vector<Path> paths;
  std::vector<pattern::Pattern> patterns;

  Source source;
  std::uint64_t digest = 0;  ///< Of `source`: equal digests mean equal content.

  [[nodiscard]] bool continues_after(std::uint32_t stage) const {
    return stage + 1 < source.outline.campaign_length;
  }

  /// A game that starts at `stage` offers the game's own ships, and then those that the stage or its campaign
  /// brought. A choice past the last stands for the first.
  [[nodiscard]] const ShipModel& ship_offered(std::uint32_t stage, std::size_t choice) const;
  [[nodiscard]] std::size_t count_ships_offered(std::uint32_t stage) const;
};

}  // namespace wingmate::content
