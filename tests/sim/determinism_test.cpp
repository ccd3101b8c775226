#include <algorithm>
#include <map>

#include "shared/protocol/scene_transfer.hpp"
#include "shared/sim/hazards.hpp"
#include "shared/sim/validate.hpp"
#include "tests/sim/arena.hpp"
#include "tests/support/horizon.hpp"

namespace wingmate::sim {
namespace {

using support::checksum_of_run;
using support::proving_ground;
using support::RandomInputs;

TEST(Determinism, ASecondGameEqualsTheFirstAndAnotherSeedDoesNot) {
  const content::SharedContent content = proving_ground();
  const std::uint64_t first = checksum_of_run(*content, 5);
  EXPECT_NE(checksum_of_run(*content, 6), first);
  EXPECT_EQ(checksum_of_run(*proving_ground(), 5), first);
}

TEST(Determinism, ASceneRestoredFromAFullSnapshotOnAnyTickReplaysTheSame) {
  constexpr std::size_t kReplayed = 4;
  const content::SharedContent content = proving_ground();
  RandomInputs random{2, {.seed = 2}};
  std::vector<TickInput> inputs;
  std::vector<protocol::FullSnapshot> snapshots;
  Scene scene;
  Events events;
  while (scene.run.phase != Phase::Ending) {
    snapshots.push_back(protocol::pack_scene(scene));
    step(scene, *content, inputs.emplace_back(random.next()), events);
    const std::size_t from = inputs.size() - std::min(inputs.size(), kReplayed);
    Result<Scene> replayed = protocol::unpack_scene(snapshots[from], *content);
    ASSERT_TRUE(replayed) << replayed.error() << " on tick " << from;
    for (std::size_t tick = from; tick < inputs.size(); ++tick)
      step(*replayed, *content, inputs[tick], events);
    ASSERT_TRUE(*replayed == scene) << "on tick " << scene.tick;
    ASSERT_EQ(checksum(*replayed), checksum(scene));
  }
}

TEST(Horizon, NoGuessAtThePartnerHidesOrMovesAnythingHarmfulWhateverTheShips) {
  const content::SharedContent content = proving_ground();
  support::HorizonTrial all;
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    const PerSeat<ShipKind> ships{static_cast<ShipKind>(seed % 4),
                                  static_cast<ShipKind>((seed + 1 + seed / 4) % 4)};
    support::HorizonTrial trial = support::try_horizon(*content, {.seed = seed}, ships);
    EXPECT_EQ(trial.misleading_spans, 0) << "with seed " << seed;
    all.events.merge(trial.events);
    all.hazards.merge(trial.hazards);
  }
  EXPECT_EQ(all.hazards.size(), 4) << "bodies, lasers and both markers";
  for (const EventKind kind :
       {EventKind::Bomb, EventKind::Overdrive, EventKind::BulletsCashed, EventKind::TetherCut,
        EventKind::Absorbed, EventKind::AttackBroken, EventKind::ShipDown, EventKind::Revived})
    EXPECT_TRUE(all.events.contains(kind)) << static_cast<int>(kind);
}

TEST(Horizon, AGuessBeyondItDoesMislead) {
  EXPECT_GT(support::try_horizon(*proving_ground(), {}, {}, kGuessHorizon + 1).misleading_spans, 0);
}

TEST(Hazards, AShipIsJudgedAgainstExactlyThoseThatAreVisited) {
  Sortie sortie{proving_ground()};
  Random random{5};
  std::map<Hazard::Kind, int> touches;
  for (; sortie.scene.run.phase == Phase::Playing; sortie.run(5)) {
    sortie.ship(0).lives = sortie.ship(1).lives = kStartingLives;
    for (int tries = 0; tries < 20; ++tries) {
      const Vec2 place{random.between(0, kFieldWidth), random.between(0, kFieldHeight)};
      bool touched = false;
      for_each_hazard(sortie.scene, sortie.content, [&](const Hazard& hazard) {
        if (hazard.gap_to(place) >= 0 || hazard.spares == 0) return;
        touched = true;
        ++touches[hazard.kind];
      });
      ASSERT_EQ(contact_at(sortie.scene, sortie.content, 0, place) == Contact::Touching, touched);
    }
  }
  EXPECT_GT(touches[Hazard::Kind::Bullet], 0);
  EXPECT_GT(touches[Hazard::Kind::Body], 0);
}

TEST(Validation, RefusesASceneThatPointsOutsideItsContent) {
  Sortie sortie{proving_ground()};
  sortie.run(200);
  ASSERT_TRUE(is_valid(sortie.scene, sortie.content));
  const std::vector<void (*)(Scene&)> damages{[](Scene& scene) { scene.run.stage = 1; },
                                              [](Scene& scene) { scene.enemies.at(0).kind = 99; },
                                              [](Scene& scene) { scene.enemies.at(0).course.path = 999; },
                                              [](Scene& scene) { scene.enemies.at(0).part = 0; },
                                              [](Scene& scene) { scene.shots.push_back({.weapon = 999}); },
                                              [](Scene& scene) { scene.bombs.push_back({.seat = 2}); },
                                              [](Scene& scene) { scene.markers.push_back({.carrier = 2}); },
                                              [](Scene& scene) { scene.timeline.props.push_back({0}); },
                                              [](Scene& scene) { scene.timeline.scroll.backdrop = 9; },
                                              [](Scene& scene) { scene.boss = Boss{.attack = 2}; },
                                              [](Scene& scene) { scene.sightings.oldest = 30; },
                                              [](Scene& scene) { scene.shots.push_back({.seat = 2}); },
                                              [](Scene& scene) { scene.run.paused_by = 2; },
                                              [](Scene& scene) { scene.tick = INT32_MAX; }};
  for (const auto damage : damages) {
    Scene scene = sortie.scene;
    damage(scene);
    EXPECT_FALSE(protocol::unpack_scene(protocol::pack_scene(scene), sortie.content));
  }
}

}  // namespace
}  // namespace wingmate::sim
