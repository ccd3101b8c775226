#include "tests/sim/arena.hpp"

namespace wingmate::sim {
namespace {

float distance_flown_in_a_second(Buttons buttons) {
  Sortie sortie{arena()};
  sortie.input.seats[0].buttons = buttons;
  sortie.run(kTicksPerSecond);
  return length(sortie.ship().position - kShipStarts[0]);
}

TEST(Ships, FlyAt250PixelsASecondAnd110InFocusAndNoFasterDiagonally) {
  EXPECT_NEAR(distance_flown_in_a_second(button::kUp), 250, 0.1);
  EXPECT_NEAR(distance_flown_in_a_second(button::kUp | button::kRight), 250, 0.1);
  EXPECT_NEAR(distance_flown_in_a_second(button::kUp | button::kFocus), 110, 0.1);
  EXPECT_EQ(distance_flown_in_a_second(button::kLeft | button::kRight), 0);
}

TEST(Ships, StayOnTheField) {
  Sortie sortie{arena()};
  sortie.input.seats[0].buttons = button::kLeft | button::kDown;
  sortie.run(300);
  EXPECT_TRUE(on_field(sortie.ship().position, -kShipRadius));
}

TEST(Ships, ASignalShowsOnceHoweverOftenItIsPressed) {
  Sortie sortie{arena()};
  for (int i = 0; i < 10; ++i) sortie.tap(1, button::kSignalThanks);
  EXPECT_EQ(sortie.count(EventKind::Signal), 1);
  EXPECT_EQ(sortie.ship(1).signal, Signal::Thanks);
}

TEST(Ships, ACoveredShipIsNotHitAndDoesNotFire) {
  Sortie sortie{arena()};
  sortie.input.seats[0] = {button::kFire, Presence::Covered};
  sortie.plant_bullet(sortie.ship().position);
  sortie.run(20);
  EXPECT_TRUE(sortie.ship().touched);
  EXPECT_EQ(sortie.count(EventKind::ShipHit) + sortie.count(EventKind::Shot), 0);
}

TEST(Ships, LeavingAndJoiningAgainGainsNoLife) {
  Sortie sortie{arena()};
  cost_a_life(sortie, 1);
  sortie.input.seats[1].presence = Presence::Empty;
  sortie.run_until(EventKind::Left);
  sortie.input.seats[1].presence = Presence::Flying;
  sortie.run_until(EventKind::Joined);
  EXPECT_EQ(sortie.ship(1).lives, kStartingLives - 1);
  EXPECT_TRUE(sortie.ship(1).ghostly());
}

TEST(Lives, ANearMissIsAGrazeAndScores) {
  Sortie sortie{arena()};
  sortie.plant_bullet(sortie.ship().position + Vec2{5.5F, 0});
  sortie.run(1);
  EXPECT_EQ(sortie.count(EventKind::ShipHit), 0);
  EXPECT_EQ(sortie.scene.score.points, kGrazeScore);
}

TEST(Lives, AHitCostsALifeAndThenGivesAShieldAndRoomToBreathe) {
  Sortie sortie{arena()};
  sortie.plant_bullet({20, 20});
  cost_a_life(sortie, 0);
  EXPECT_EQ(sortie.ship().lives, kStartingLives - 1);
  sortie.run(kGuessHorizon - 1);
  EXPECT_EQ(sortie.scene.barrage.size(), 2);
  sortie.run(1);
  EXPECT_EQ(sortie.scene.barrage.size(), 1);
  EXPECT_EQ(sortie.count(EventKind::ShipHit), 1);
}

int lives_after_bombing_late(Seat bomber, Tick ticks_late) {
  Sortie sortie{arena()};
  sortie.plant_bullet(sortie.ship().position);
  sortie.run_until(EventKind::ShipHit);
  sortie.run(ticks_late - 1);
  sortie.tap(bomber, button::kBomb);
  sortie.run(60);
  return sortie.ship().lives;
}

TEST(Bombs, EitherPlayersBombSavesAShipUpToTwelveTicksAfterTheHit) {
  for (const Seat bomber : kSeats) {
    EXPECT_EQ(lives_after_bombing_late(bomber, 12), kStartingLives);
    EXPECT_EQ(lives_after_bombing_late(bomber, 13), kStartingLives - 1);
  }
}

TEST(Bombs, ClearTheWholeFieldAndRunOut) {
  Sortie sortie{arena()};
  sortie.plant_bullet({470, 5});
  for (int i = 0; i < 5 * kBombRestTicks; ++i) sortie.tap(0, button::kBomb);
  EXPECT_EQ(sortie.scene.barrage.size(), 0);
  EXPECT_EQ(sortie.count(EventKind::Bomb), kStartingBombs);
}

TEST(Lives, BothShipsHitOnOneTickEachLoseALife) {
  Sortie sortie{arena()};
  sortie.plant_bullet(sortie.ship(1).position);
  cost_a_life(sortie, 0);
  EXPECT_EQ(sortie.ship(0).lives + sortie.ship(1).lives, 2 * (kStartingLives - 1));
}

TEST(Lives, BothOutOfLivesOnOneTickIsAGameOverEvenSideBySide) {
  Sortie sortie{arena()};
  sortie.ship(1).position = sortie.ship(0).position;
  sortie.ship(0).lives = sortie.ship(1).lives = 0;
  cost_a_life(sortie, 0);
  EXPECT_EQ(sortie.scene.run.phase, Phase::GameOver);
}

Sortie with_first_ship_down() {
  Sortie sortie{arena()};
  sortie.ship().lives = 0;
  cost_a_life(sortie, 0);
  sortie.scene.barrage.clear_bullets();
  return sortie;
}

TEST(Lives, ARescueTakesASecondBesideTheBeaconCostsPowerAndPaysNothing) {
  Sortie sortie = with_first_ship_down();
  sortie.ship(1).power = kMostPower;
  sortie.ship(1).position = sortie.ship().position;
  sortie.run(kRescueTicks - 1);
  sortie.ship(1).position = kShipStarts[1];
  sortie.run(1);
  sortie.ship(1).position = sortie.ship().position;
  EXPECT_EQ(sortie.run_until(EventKind::Revived), kTicksPerSecond);
  EXPECT_TRUE(sortie.ship().in_play());
  EXPECT_EQ(sortie.ship(1).power, kMostPower - kPowerPerLevel);
  EXPECT_EQ(sortie.scene.score.points, 0);
}

TEST(Lives, NobodyWatchesForMoreThanTenSeconds) {
  EXPECT_EQ(with_first_ship_down().run_until(EventKind::Revived), 10 * kTicksPerSecond);
}

TEST(Lives, ThePartnerLeavingDuringAReviveEndsTheRunButAnOutageDoesNot) {
  Sortie left = with_first_ship_down();
  Sortie away = left;
  left.input.seats[1].presence = Presence::Empty;
  EXPECT_EQ(left.run_until(EventKind::GameOver), 1);
  away.input.seats[1].presence = Presence::Away;
  away.run(2 * kBeaconTicks);
  EXPECT_EQ(away.count(EventKind::GameOver), 0);
  away.input.seats[1].presence = Presence::Flying;
  EXPECT_GE(away.run_until(EventKind::Revived), kBeaconTicks) << "a pretended outage must not win a life";
}

TEST(Lives, ALifeWonWhileDownIsUsedAtOnce) {
  Sortie sortie = with_first_ship_down();
  sortie.scene.pickups = {{1, content::PickupKind::Life, sortie.ship(1).position}};
  EXPECT_LE(sortie.run_until(EventKind::Revived), 2);
  EXPECT_EQ(sortie.ship().lives, 0);
}

TEST(Lives, AnEndlessHitCostsNothingClearsNothingAndShieldsForThirtyTicks) {
  Sortie sortie{arena(), 2, {.endless = true}};
  sortie.plant_bullet(sortie.ship().position);
  sortie.run_until(EventKind::ShipHit);
  EXPECT_EQ(sortie.run_until(EventKind::ShipHit), 31);
  EXPECT_EQ(sortie.ship().lives, kStartingLives);
}

TEST(Pickups, BenefitBothPlayers) {
  Sortie sortie{arena()};
  sortie.scene.pickups = {{1, content::PickupKind::Power, {150, 500}},
                          {2, content::PickupKind::Bomb, {150, 500}},
                          {3, content::PickupKind::Life, {150, 500}},
                          {4, content::PickupKind::Gem, {20, 500}}};
  sortie.run(200);
  EXPECT_EQ(sortie.count(EventKind::PickupTaken), 3);
  EXPECT_TRUE(sortie.scene.pickups.empty());
  for (const Ship& ship : sortie.scene.ships) {
    EXPECT_EQ(std::tuple(+ship.power, +ship.bombs, +ship.lives),
              std::tuple(1, kStartingBombs + 1, kStartingLives + 1));
  }
}

TEST(Bombs, AFirstOneFromAPickupIsReadyAtOnceAloneAndAfterTheHorizonWithAPartner) {
  for (const int players : {1, 2}) {
    Sortie sortie{arena(), players};
    sortie.ship().bombs = 0;
    sortie.run(2 * kGuessHorizon);
    sortie.scene.pickups.push_back({.kind = content::PickupKind::Bomb, .position = sortie.ship().position});
    sortie.run_until(EventKind::PickupTaken);
    sortie.input.seats[0].buttons = button::kBomb;
    EXPECT_EQ(sortie.run_until(EventKind::Bomb), players == 1 ? 1 : kGuessHorizon + 2);
  }
}

}  // namespace
}  // namespace wingmate::sim
