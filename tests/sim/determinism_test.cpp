#include <algorithm>
#include <map>

#include "shared/protocol/scene_transfer.hpp"
#include "shared/sim/hazards.hpp"
#include "shared/sim/validate.hpp"
#include "tests/sim/arena.hpp"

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

std::vector<std::array<float, 3>> harm_in(const Scene& scene, const content::Content& content) {
  std::vector<std::array<float, 3>> places;
  for_each_hazard(scene, content, [&](const Hazard& hazard) {
    places.push_back({hazard.position.x, hazard.position.y, hazard.radius});
  });
  std::sort(places.begin(), places.end());
  return places;
}

/// In how many spans of `ticks` anything harmful would end up elsewhere, had the partner flown otherwise. The
/// first player presses every button, and is kept short of bombs and lives, among pickups that the partner
/// may take.
int count_misleading_guesses(Tick ticks) {
  Sortie sortie{proving_ground()};
  Random random{3};
  int misleading = 0;
  while (sortie.scene.run.phase == Phase::Playing) {
    sortie.ship(1).lives = kStartingLives;
    sortie.ship(0).lives = 0;
    sortie.ship(0).bombs = 0;
    const auto kind = random.below(2) == 0 ? content::PickupKind::Bomb : content::PickupKind::Life;
    sortie.scene.pickups = {
        {.kind = kind, .position = sortie.ship(1).position + Vec2{random.between(-120, 120), 0}}};
    Scene guessed = sortie.scene;
    TickInput guess = sortie.input;
    guess.seats[1].buttons = random.next() & button::kHeld;
    for (SeatInput& seat : sortie.input.seats) seat.buttons = (random.next() & button::kHeld) | button::kFire;
    sortie.input.seats[0].buttons |= button::kTaps & ~button::kPause;
    guess.seats[0] = sortie.input.seats[0];
    for (Tick tick = 0; tick < ticks; ++tick) step(guessed, sortie.content, guess, sortie.events);
    sortie.run(ticks);
    misleading += harm_in(guessed, sortie.content) != harm_in(sortie.scene, sortie.content) ? 1 : 0;
  }
  return misleading;
}

TEST(Determinism, NoGuessAtThePartnerHidesOrMovesAnythingHarmfulWithinTheHorizon) {
  EXPECT_EQ(count_misleading_guesses(kGuessHorizon), 0);
  EXPECT_GT(count_misleading_guesses(2 * kGuessHorizon), 0);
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
        if (hazard.gap_to(place) >= 0) return;
        touched = true;
        ++touches[hazard.kind];
      });
      ASSERT_EQ(contact_at(sortie.scene, sortie.content, place) == Contact::Touching, touched);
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
                                              [](Scene& scene) { scene.enemies.at(0).spawn = 999; },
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
