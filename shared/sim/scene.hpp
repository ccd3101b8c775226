// The whole state of a game as one plain value, and the function that advances it.
#pragma once

#include <optional>

#include "shared/pattern/barrage.hpp"
#include "shared/sim/bosses.hpp"
#include "shared/sim/enemies.hpp"
#include "shared/sim/explosions.hpp"
#include "shared/sim/pickups.hpp"
#include "shared/sim/run.hpp"
#include "shared/sim/ships.hpp"
#include "shared/sim/shots.hpp"
#include "shared/sim/sightings.hpp"
#include "shared/sim/timeline.hpp"

namespace wingmate::sim {

struct Scene {
  Tick tick = 0;  ///< How many steps it has taken, and so the number of the input that it takes next.
  Rules rules;
  Run run;
  Ships ships{{{.position = kShipStarts[0]}, {.position = kShipStarts[1]}}};
  Sightings sightings;
  Shots shots;
  Enemies enemies;
  std::optional<Boss> boss;
  pattern::Barrage barrage;
  Explosions explosions;
  Pickups pickups;
  Timeline timeline;

  bool operator==(const Scene&) const = default;
  void serialize(auto& archive) {
    archive(tick, rules, run, ships, sightings, shots, enemies, boss, barrage, explosions, pickups, timeline);
  }
};

/// Advances the scene by one tick, and appends what happened to `events`. The result depends on the
/// arguments alone, to the bit.
void step(Scene& scene, const content::Content& content, const TickInput& input, Events& events);

[[nodiscard]] std::uint64_t checksum(const Scene& scene);

/// Visits all that the ships can harm, as a `BasicTarget`. `SceneType` is `Scene` or `const Scene`.
template <class SceneType>
void for_each_target(SceneType& scene, const content::Content& content, const auto& visit) {
  using Visited = BasicTarget<std::conditional_t<std::is_const_v<SceneType>, const Hull, Hull>>;
  for (auto& enemy : scene.enemies) {
    if (enemy.hull.destroyed() || !on_field(enemy.position)) continue;
    visit(Visited{enemy.hull, content.enemies[enemy.kind].armour, enemy.position, enemy.id});
  }
  if (auto& boss = scene.boss; boss && boss->phase == BossPhase::Attacking) {
    visit(Visited{boss->hull, attack_of(*boss, content).armour, boss->position, boss->id, true});
  }
}

}  // namespace wingmate::sim
