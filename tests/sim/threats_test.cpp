#include "tests/sim/arena.hpp"

namespace wingmate::sim {
namespace {

TEST(OwnColour, HarmsOnlyTheOtherShipAndChargesTheGaugeThroughItsOwn) {
  for (const Seat seat : kSeats) {
    Sortie sortie{arena_with_enemy(
        fmt::format("health = 9, guns = [{{ pattern = 'aimed', look = 'first', aim = '{}' }}]",
                    seat == 0 ? "first" : "second"))};
    sortie.run(150);
    EXPECT_EQ(sortie.count(EventKind::ShipHit), seat);
    EXPECT_EQ(sortie.count(EventKind::Absorbed) > 0, seat == 0);
    EXPECT_GT(sortie.scene.overdrive.gauge, 0);
  }
}

Sortie under_laser(const std::string& keys) {
  Sortie sortie{arena_with_enemy("health = 1, lasers = [{ " + keys + " }]")};
  sortie.ship(0).position = {240, 600};
  sortie.ship(1).position = {40, 600};
  return sortie;
}

TEST(Lasers, WarnBeforeTheyBurnAndThenEnd) {
  Sortie sortie = under_laser("warning = 1.5, seconds = 1");
  EXPECT_EQ(sortie.run_until(EventKind::ShipHit), 91);
  EXPECT_GT(sortie.ship(0).doom, 0);
  sortie.run(kTicksPerSecond);
  EXPECT_TRUE(sortie.scene.lasers.empty());
}

TEST(Lasers, KeepTheAimThatTheyWarnedOf) {
  Sortie sortie = under_laser("aim = 'first', start = 1");
  sortie.run_until(EventKind::LaserWarning);
  sortie.ship(0).position.x += 30;
  sortie.run(3 * kTicksPerSecond);
  EXPECT_EQ(sortie.count(EventKind::LaserFired), 1);
  EXPECT_EQ(sortie.count(EventKind::ShipHit), 0);
}

TEST(Lasers, SweepAndSpareTheShipOfTheirColour) {
  Sortie sortie = under_laser("sweep = 20, seconds = 3, colour = 'first'");
  sortie.run_until(EventKind::ShipHit);
  EXPECT_GT(sortie.ship(1).doom, 0);
  EXPECT_GT(sortie.count(EventKind::Absorbed), 0);
}

TEST(Lasers, AWheelHasASpokeAtItsAngle) {
  for (const int count : {3, 4})
    EXPECT_EQ(under_laser(fmt::format("count = {}", count)).run_until(EventKind::ShipHit), 61);
}

TEST(Lasers, BurnOnUntilTheWreckOfTheirGunIsGone) {
  Sortie sortie = under_laser("angle = 90, seconds = 60");
  open_fire(sortie, 0, 240);
  sortie.run_until(EventKind::EnemyDestroyed);
  sortie.run(kGuessHorizon - 1);
  EXPECT_EQ(sortie.scene.lasers.size(), 1);
  sortie.run(1);
  EXPECT_TRUE(sortie.scene.lasers.empty());
}

/// Which ships a marker hits, if they stand `apart` as it locks and the second then moves by `step`.
PerSeat<bool> hit_by_marker(const std::string& call, float apart, float step = 0) {
  Sortie sortie = fighting("health = 9\nmarkers = [{ aim = 'first', call = '" + call + "' }]");
  sortie.ship(1).position = sortie.ship(0).position + Vec2{apart, 0};
  sortie.run_until(EventKind::MarkerLocked);
  sortie.ship(1).position.x += step;
  EXPECT_EQ(sortie.run_until(EventKind::MarkerBlast), kGuessHorizon);
  return {sortie.ship(0).doom > 0, sortie.ship(1).doom > 0};
}

TEST(Markers, TogetherHitsWhoeverIsOutside) {
  EXPECT_EQ(hit_by_marker("together", 60), (PerSeat<bool>{false, false}));
  EXPECT_EQ(hit_by_marker("together", 200), (PerSeat<bool>{false, true}));
  EXPECT_EQ(hit_by_marker("together", 200, -150), (PerSeat<bool>{false, false}));
}

TEST(Markers, ApartHitsWhoeverIsInThePartnersAsItWasLocked) {
  EXPECT_EQ(hit_by_marker("apart", 200), (PerSeat<bool>{false, false}));
  EXPECT_EQ(hit_by_marker("apart", 60), (PerSeat<bool>{true, true}));
  EXPECT_EQ(hit_by_marker("apart", 60, 150), (PerSeat<bool>{true, false}));
}

TEST(Markers, MakeALoneShipMove) {
  for (const std::string call : {"together", "apart"}) {
    Sortie stays = fighting("health = 9\nmarkers = [{ call = '" + call + "' }]", 1);
    stays.run_until(EventKind::MarkerLocked);
    Sortie moves = stays;
    moves.ship().position += Vec2{150, 0};
    for (Sortie* sortie : {&stays, &moves})
      EXPECT_EQ(sortie->run_until(EventKind::MarkerBlast), kLockTicksAlone);
    EXPECT_EQ(stays.count(EventKind::ShipHit), 1) << call;
    EXPECT_EQ(moves.count(EventKind::ShipHit), 0) << call;
  }
}

const std::string kTurret = "enemy.turret = { sprite = 'mine', health = 20, guns = [{ pattern = 'aimed' }] }";

TEST(Parts, RideOnTheBossAndTakeTheirGunWithThem) {
  Sortie sortie = fighting("health = 9999\nparts = [{ enemy = 'turret', offset = [-150, 0] }]", 1, kTurret);
  sortie.ship().shield = UINT16_MAX;
  EXPECT_EQ(sortie.scene.enemies.at(0).position, (Vec2{90, 140}));
  EXPECT_LE(sortie.count(EventKind::EnemyFire), 1) << "it holds its fire until the attack begins";
  open_fire(sortie, 0, 90);
  sortie.run_until(EventKind::EnemyDestroyed);
  sortie.run(kGuessHorizon);
  const int fired = sortie.count(EventKind::EnemyFire);
  sortie.run(kTicksPerSecond);
  EXPECT_EQ(sortie.count(EventKind::EnemyFire), fired);
}

TEST(Parts, ThatProtectTheBossMustFallFirstAndTheRestEndWithTheAttack) {
  const auto ticks_to_break = [](const std::string& protects) {
    Sortie sortie =
        fighting("health = 100\nparts = [{ enemy = 'turret', offset = [-150, 0], protects = " + protects +
                     " }]\nescorts = [{ time = 0, enemy = 'turret', path = 'still', at = [200, 0] }]",
                 1, kTurret);
    sortie.ship().shield = UINT16_MAX;
    open_fire(sortie, 0, 240);
    const Tick ticks = sortie.run_until(EventKind::AttackBroken);
    EXPECT_EQ(sortie.scene.enemies.size(), 2);
    sortie.run(kGuessHorizon);
    EXPECT_TRUE(sortie.scene.enemies.empty());
    return ticks;
  };
  EXPECT_GT(ticks_to_break("true"), 4 * ticks_to_break("false"));
}

TEST(Bosses, AnAttackToOutlastCannotBeHarmedAndBreaksAtItsTimeout) {
  Sortie sortie = fighting("outlast = true\ntimeout = 5", 1);
  open_fire(sortie, 0, 240);
  EXPECT_EQ(sortie.run_until(EventKind::AttackBonus), 5 * kTicksPerSecond);
  EXPECT_EQ(sortie.count(EventKind::ShotLanded), 0);
}

TEST(Bosses, KeepSomeAttacksForHarderGamesAndKeepTheFormThatTheyTook) {
  const std::string attacks = R"(health = 1
      timeout = 1
      [[boss.it.attack]]
      name = "Two"
      from = "hard"
      sprite = "orchid"
      health = 1
      timeout = 1
      [[boss.it.attack]]
      name = "Three"
      health = 1
      timeout = 1)";
  for (const auto difficulty : {content::Difficulty::Normal, content::Difficulty::Hard}) {
    Sortie sortie = fighting(attacks, 1, "", {.difficulty = difficulty});
    sortie.run_until(EventKind::BossDestroyed);
    EXPECT_EQ(sortie.count(EventKind::AttackBegan), difficulty == content::Difficulty::Hard ? 3 : 2);
    EXPECT_EQ(sortie.content.bosses[0].attacks[2].sprite, "orchid");
  }
}

}  // namespace
}  // namespace wingmate::sim
