// The whole state of a game as one plain value, and the function that advances it.
#pragma once

#include <optional>

#include "shared/pattern/barrage.hpp"
#include "shared/sim/bombs.hpp"
#include "shared/sim/bosses.hpp"
#include "shared/sim/enemies.hpp"
#include "shared/sim/explosions.hpp"
#include "shared/sim/gauntlet.hpp"
#include "shared/sim/overdrive.hpp"
#include "shared/sim/pickups.hpp"
#include "shared/sim/run.hpp"
#include "shared/sim/score.hpp"
#include "shared/sim/ships.hpp"
#include "shared/sim/shots.hpp"
#include "shared/sim/sightings.hpp"
#include "shared/sim/timeline.hpp"

namespace wingmate::sim {

struct Scene {
  Tick tick = 0;  ///< How many steps it has taken, and so the number of the input that it takes next.
  Rules rules;
  Run run;
  Gauntlet gauntlet;
  Ships ships{{{.position = kShipStarts[0], .anchor = kShipStarts[0]},
               {.position = kShipStarts[1], .anchor = kShipStarts[1]}}};
  Score score;
  Overdrive overdrive;
  Sightings sightings;
  Shots shots;
  Bombs bombs;
  Enemies enemies;
  std::optional<Boss> boss;
  pattern::Barrage barrage;
  DeathFires death_fires;
  Lasers lasers;
  Markers markers;
  Explosions explosions;
  Pickups pickups;
  Timeline timeline;

  bool operator==(const Scene&) const = default;
  void serialize(auto& archive) {
    archive(tick, rules, run, gauntlet, ships, score, overdrive, sightings, shots, bombs, enemies, boss,
            barrage, death_fires, lasers, markers, explosions, pickups, timeline);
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
    if (enemy.hull.destroyed() || enemy.dormant || !on_field(enemy.position)) continue;
    visit(Visited{enemy.hull, content.enemies[enemy.kind].armour, enemy.position, enemy.id});
  }
  if (auto& boss = scene.boss; boss && boss->phase == BossPhase::Attacking) {
    const content::Attack& attack = attack_of(*boss, content);
    if (!attack.outlast) visit(Visited{boss->hull, attack.armour, boss->position, boss->id, true});
  }
}

/// Calls `visit(target, core)` for each core of those that still stands.
template <class SceneType>
void for_each_core(SceneType& scene, const content::Content& content, const auto& visit) {
  for_each_target(scene, content, [&](const auto& target) {
    for (std::size_t core = 0; core < target.hull.cores.size(); ++core) {
      if (target.hull.cores[core] > 0) visit(target, core);
    }
  });
}

}  // namespace wingmate::sim
