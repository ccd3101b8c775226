// What the computer wingman does in the second seat, for a person who sits in the first.
#include <gtest/gtest.h>

#include "client/session/autopilot.hpp"
#include "shared/sim/lives.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate {
namespace {

using sim::EventKind;

/// A stage in which one enemy with these keys stands at (240, 140) for a minute.
content::SharedContent stage_with(const std::string& enemy_keys) {
  return support::load_stage(R"(name = "Range"
      path.stand = [[0, 240, 140], [60, 240, 140]]
      wave = [{ time = 0, enemy = "it", path = "stand" }, { time = 99, enemy = "it", path = "stand" }]
      enemy.it = { sprite = "dart", )" +
                             enemy_keys + " }")
      .value();
}

struct Pair : support::Sortie {
  explicit Pair(const std::string& enemy_keys = "health = 1e6", std::uint32_t seed = 1)
      : Sortie(stage_with(enemy_keys)), wingman(seed, client::Autopilot::Role::Wingman) {}

  void fly(Tick ticks) {
    for (; ticks > 0; --ticks) {
      input.seats[1].buttons = wingman.fly(scene, content, 1);
      run(1);
    }
  }

  void fire_from(Vec2 place) {
    ship(0).position = place;
    input.seats[0].buttons = sim::button::kFire | sim::button::kFocus;
  }

  client::Autopilot wingman;
};

TEST(Wingman, CrossesTheFieldToReviveItsPartner) {
  Pair pair;
  pair.ship(0).position = {30, 200};
  pair.ship(0).lives = 0;
  pair.ship(0).beacon = sim::kBeaconTicks;
  pair.fly(3 * kTicksPerSecond);
  EXPECT_FALSE(pair.ship(0).down());
  EXPECT_EQ(pair.ship(1).tally.revives, 1);
}

TEST(Wingman, LeavesItsTargetToCollectPowerForBoth) {
  Pair pair;
  pair.scene.pickups.push_back({.kind = content::PickupKind::Power, .position = {450, 200}});
  pair.fly(5 * kTicksPerSecond);
  EXPECT_EQ(pair.ship(0).power, 1);
}

TEST(Wingman, DodgesAStreamAndShootsItsSource) {
  Pair pair{R"(health = 300, guns = [{ pattern = "aimed", aim = "second" }])"};
  pair.ship(0).position = {10, 20};
  pair.fly(40 * kTicksPerSecond);
  EXPECT_EQ(pair.ship(1).tally.kills, 1);
  EXPECT_EQ(pair.count(EventKind::ShipHit), 0);
}

/// In how many of 30 tries the wingman bombs in time after a hit on `seat`.
int saves_of(Seat seat, std::uint8_t persons_bombs) {
  int saves = 0;
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Pair pair{"health = 1e6", seed};
    pair.ship(0).bombs = persons_bombs;
    pair.ship(seat).doom = sim::kLateBombTicks;
    pair.fly(sim::kLateBombTicks);
    saves += pair.count(EventKind::LifeLost) == 0 ? 1 : 0;
  }
  return saves;
}

TEST(Wingman, BombsMostHitsOnItselfAndOnAPartnerWhoHasNoBombs) {
  EXPECT_GT(saves_of(1, 3), 15);
  EXPECT_GT(saves_of(0, 0), 15);
  EXPECT_EQ(saves_of(0, 3), 0);
}

TEST(Wingman, DrawsAShieldAwayFromAPartnerWhoIsUnderIt) {
  Pair pair{R"(health = 1e6, guard = "shield")"};
  pair.fire_from({240, 540});
  pair.fly(4 * kTicksPerSecond);
  const sim::Enemy& enemy = pair.scene.enemies.at(0);
  EXPECT_FALSE(sim::shields_against(enemy.hull, enemy.position, pair.ship(0).position));
}

TEST(Wingman, ShootsPastAShieldThatItsPartnerDraws) {
  Pair pair{R"(health = 600, guard = "shield")"};
  pair.ship(0).position = {80, 300};
  pair.fly(15 * kTicksPerSecond);
  EXPECT_EQ(pair.ship(1).tally.kills, 1);
}

TEST(Wingman, TakesTheOtherOfTwinCores) {
  Pair pair{R"(health = 400, guard = "twins")"};
  pair.fire_from({200, 540});
  pair.fly(10 * kTicksPerSecond);
  EXPECT_EQ(pair.count(EventKind::EnemyDestroyed), 1);
  EXPECT_EQ(pair.count(EventKind::CoreDown), 1) << "no core may have the time to grow back";
}

}  // namespace
}  // namespace wingmate
