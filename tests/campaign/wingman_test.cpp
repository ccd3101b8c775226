// What the computer pilot does with each mechanic: alone, beside a person, and beside another like it.
#include <gtest/gtest.h>

#include "client/session/wanderer.hpp"
#include "shared/sim/lives.hpp"
#include "shared/sim/tether.hpp"
#include "tests/campaign/flying_range.hpp"

namespace wingmate {
namespace {

using sim::EventKind;
using sim::ShipKind;

const std::string kTough = "health = 1e6";

/// The wingman beside a person, against one enemy with these keys.
Range wingman_against(const std::string& keys, ShipKind ship = ShipKind::Spread) {
  return {range_with(keys), Crew::WithPerson, ship};
}

class EachShip : public testing::TestWithParam<ShipKind> {
 protected:
  /// In twelve seconds against an enemy with these arms.
  static int hits_from(const std::string& arms, Crew crew) {
    Range range{range_with(kTough + ", " + arms), crew, GetParam()};
    range.fly(12 * kSecond);
    EXPECT_GT(range.count(EventKind::LaserFired) + range.count(EventKind::MarkerBlast), 0);
    return range.count(EventKind::ShipHit);
  }
};

INSTANTIATE_TEST_SUITE_P(Wingman, EachShip,
                         testing::Values(ShipKind::Spread, ShipKind::Lance, ShipKind::Seeker,
                                         ShipKind::Bulwark),
                         [](const auto& ship) { return std::string(content::kOwnShipKeys[ship.index]); });

TEST_P(EachShip, DodgesAStreamAndShootsItsSource) {
  Range range =
      wingman_against(R"(health = 300, guns = [{ pattern = "aimed", aim = "second" }])", GetParam());
  range.ship(0).position = {10, 20};
  range.fly(40 * kSecond);
  EXPECT_EQ(range.ship(1).tally.kills, 1);
  EXPECT_EQ(range.count(EventKind::ShipHit), 0);
}

TEST_P(EachShip, DoesAsMuchHarmAsTheBetterOfItsWeaponsCanFromTheHomeLine) {
  const content::SharedContent stage = range_with("health = 5000, radius = 30");
  const auto harm_done = [](const support::Sortie& sortie) {
    return 1 - sortie.scene.enemies.at(0).hull.cores[0];
  };
  Range range{stage, Crew::Alone, GetParam()};
  range.fly(10 * kSecond);
  for (const int focus : {0, int{sim::button::kFocus}}) {
    support::Sortie parked{stage, 1};
    parked.ship().position = {kStand.x, 530};
    parked.input.seats[0] = {static_cast<sim::Buttons>(sim::button::kFire | focus), sim::Presence::Flying,
                             GetParam()};
    parked.run(10 * kSecond);
    EXPECT_GT(harm_done(range), 0.9F * harm_done(parked));
  }
}

TEST(Wingman, ClosesInWithAShortWeapon) {
  Range range{range_with(kTough), Crew::Alone, ShipKind::Bulwark};
  range.fly(2 * kSecond);
  EXPECT_LT(length(range.ship().position - kStand), 330);
}

TEST(Wingman, FocusesAFanOnOneToughTargetButNotOnASpreadOfWeakOnes) {
  Range one{range_with(kTough), Crew::Alone};
  EXPECT_GT(one.ticks_when(2 * kSecond, [&] { return one.ship().focused; }), kSecond);
  Range many{range_with("health = 1",
                        "[[wave]]\ntime = 0\nenemy = 'it'\npath = 'stand'\n"
                        "count = 9\nevery = 0\nat = [-200, 0]\nstep = [50, 0]"),
             Crew::Alone};
  many.ship().position = {240, 530};
  EXPECT_LT(many.ticks_when(20, [&] { return many.ship().focused; }), 5);
}

TEST(Wingman, LeavesItsTargetToCollectPowerForBoth) {
  Range range = wingman_against(kTough);
  range.scene.pickups.push_back({.kind = content::PickupKind::Power, .position = {450, 200}});
  range.fly(5 * kSecond);
  EXPECT_EQ(range.ship(0).power, 1);
}

TEST(Wingman, LeavesAGemForATargetWhenTheChainIsRunningOut) {
  const auto goal_with = [](sim::Timer chain_left) {
    Range range{range_with("health = 5"), Crew::Alone};
    range.ship().position = {440, 530};
    range.scene.pickups.push_back({.position = {440, 400}});
    range.scene.score = {.chain = 50, .chain_left = chain_left};
    return pilot::make_plan(range.scene, range.content, 0).goal;
  };
  EXPECT_EQ(goal_with(sim::kChainTicks).x, 440);
  EXPECT_EQ(goal_with(30).x, kStand.x);
}

TEST_P(EachShip, CrossesTheFieldAndStaysItsSecondAtABeacon) {
  Range range = wingman_against(kTough, GetParam());
  range.ship(0).position = {30, 200};
  range.ship(0).lives = 0;
  range.ship(0).beacon = sim::kBeaconTicks;
  range.fly(4 * kSecond);
  EXPECT_FALSE(range.ship(0).down());
  EXPECT_EQ(range.ship(1).tally.revives, 1);
}

/// In how many of 30 tries the wingman bombs in time after a hit on `seat`.
int saves_of(Seat seat, std::uint8_t persons_bombs) {
  const content::SharedContent stage = range_with(kTough);
  int saves = 0;
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Range range{stage, Crew::WithPerson, ShipKind::Spread, seed};
    range.ship(0).bombs = persons_bombs;
    range.ship(seat).doom = sim::kLateBombTicks;
    range.fly(sim::kLateBombTicks);
    saves += range.count(EventKind::LifeLost) == 0 ? 1 : 0;
  }
  return saves;
}

TEST(Wingman, BombsMostHitsOnItselfAndOnAPartnerWhoHasNoBombs) {
  EXPECT_GT(saves_of(1, 3), 15);
  EXPECT_GT(saves_of(0, 0), 15);
  EXPECT_EQ(saves_of(0, 3), 0);
}

TEST(Wingman, ComesUnderItsPartnersDome) {
  Range range = wingman_against(kTough, ShipKind::Bulwark);
  range.ship(0).position = {30, 600};
  range.tap(0, sim::button::kBomb);
  range.fly(2 * kSecond);
  EXPECT_EQ(range.ticks_when(2 * kSecond, [&] { return range.ship(1).shield > 0; }), 2 * kSecond);
}

TEST(Wingman, SteersItsColumnPastTheWeakOntoTheTough) {
  Range range{range_with(kTough,
                         "enemy.weak = { sprite = 'dart', health = 5000 }\n"
                         "[[wave]]\ntime = 0\nenemy = 'weak'\npath = 'stand'\nat = [200, 0]"),
              Crew::Alone, ShipKind::Lance};
  range.ship().position = {440, 530};
  range.tap(0, sim::button::kBomb);
  range.fly(2 * kSecond);
  EXPECT_NEAR(range.scene.bombs.at(0).centre.x, kStand.x, 20);
}

TEST(Wingman, DrawsAShieldAwayFromAPartnerWhoIsUnderIt) {
  Range range = wingman_against(R"(health = 1e6, guard = "shield")");
  range.fire_from({240, 540});
  range.fly(4 * kSecond);
  const sim::Enemy& enemy = range.scene.enemies.at(0);
  EXPECT_FALSE(sim::shields_against(enemy.hull, enemy.position, range.ship(0).position));
}

TEST(Wingman, ShootsPastAShieldThatItsPartnerDraws) {
  Range range = wingman_against(R"(health = 600, guard = "shield")");
  range.ship(0).position = {80, 300};
  range.fly(15 * kSecond);
  EXPECT_EQ(range.ship(1).tally.kills, 1);
}

TEST(Wingman, TakesTheOtherOfTwinCores) {
  Range range = wingman_against(R"(health = 400, guard = "twins")");
  range.fire_from({200, 540});
  range.fly(10 * kSecond);
  EXPECT_EQ(range.count(EventKind::EnemyDestroyed), 1);
  EXPECT_EQ(range.count(EventKind::CoreDown), 1) << "no core may have the time to grow back";
}

TEST_P(EachShip, TakesThePartsThatProtectABossFirst) {
  Range range{range_with("health = 1", R"(enemy.part = { sprite = "mine", health = 100 }
      boss.it = { name = "It", sprite = "dredger", attack = [{ name = "One", health = 1e6, parts = [
          { enemy = "part", offset = [-170, 0], protects = true },
          { enemy = "part", offset = [170, 0], protects = true }] }] }
      [[wave]]
      time = 1
      boss = "it")"),
              Crew::Alone, GetParam()};
  range.fly(5 * kSecond);
  ASSERT_TRUE(range.scene.boss && range.scene.boss->hull.screened);
  range.fly(9 * kSecond);
  EXPECT_FALSE(range.scene.boss->hull.screened);
}

const std::string kPlated = "health = 1e6, radius = 44, guard = 'plating'";

TEST_P(EachShip, LaysTheTetherAcrossPlatingAloneOrWithAnotherPilot) {
  for (const Crew crew : {Crew::Alone, Crew::TwoPilots}) {
    Range range{range_with(kPlated), crew, GetParam()};
    range.fly(10 * kSecond);
    EXPECT_GT(range.count(EventKind::TetherCut), 5 * kSecond);
    EXPECT_EQ(range.count(EventKind::ShipHit), 0);
  }
}

TEST_P(EachShip, TakesTheSideOfPlatingOppositeAPersonWhoFocuses) {
  for (const Vec2 person : {Vec2{60, 200}, Vec2{420, 300}, Vec2{240, 540}}) {
    Range range = wingman_against(kPlated, GetParam());
    range.fire_from(person);
    range.fly(10 * kSecond);
    EXPECT_GT(range.count(EventKind::TetherCut), 5 * kSecond) << person.x;
    EXPECT_EQ(range.count(EventKind::ShipHit), 0);
  }
}

TEST(Wingman, AnswersItsPersonsOverdriveInTime) {
  Range range = wingman_against(kTough);
  range.scene.overdrive.gauge = sim::kFullGauge;
  range.fly(2 * kSecond);
  ASSERT_TRUE(range.scene.overdrive.ready()) << "the person has the first chance";
  range.tap(0, sim::button::kOverdrive);
  range.fly(sim::kAnswerTicks);
  EXPECT_TRUE(range.scene.overdrive.doubled);
}

TEST(Wingman, SpendsTheGaugeOnlyWhenThereIsEnoughToShoot) {
  for (const Crew crew : {Crew::Alone, Crew::WithPerson, Crew::TwoPilots}) {
    for (const bool worth_it : {false, true}) {
      Range range{range_with(worth_it ? kTough : "health = 20"), crew};
      range.scene.overdrive.gauge = sim::kFullGauge;
      range.fly(6 * kSecond);
      EXPECT_EQ(range.count(EventKind::Overdrive), worth_it ? 1 : 0);
      EXPECT_EQ(range.count(EventKind::OverdriveDoubled), worth_it && crew == Crew::TwoPilots ? 1 : 0);
    }
  }
}

TEST(Wingman, SeeksAStreamOfItsOwnColourAndKeepsClearOfTheOthers) {
  const support::PatternTexts down{{"down", R"(<bulletml><action label="top"><fire>
      <direction type="absolute">180</direction><speed>3</speed><bullet/></fire><wait>6</wait></action></bulletml>)"}};
  for (const std::string look : {"first", "second"}) {
    Range range{
        range_with(
            kTough + fmt::format(", guns = [{{ pattern = 'down', offset = [50, 0], look = '{}' }}]", look),
            "", down),
        Crew::WithPerson};
    range.fly(6 * kSecond);
    EXPECT_EQ(range.count(EventKind::Absorbed) > 20, look == "second");
    EXPECT_EQ(range.count(EventKind::ShipHit), 0);
  }
}

TEST_P(EachShip, HeedsLasersThatAreAimedThatSweepAndThatWheel) {
  for (const Crew crew : {Crew::Alone, Crew::TwoPilots}) {
    for (const std::string laser :
         {"aim = 'alternate', width = 120, every = 2.5",
          "angle = 170, sweep = 30, seconds = 3, warning = 1.5, every = 5",
          "count = 7, apart = 12, angle = 180, turn = 6, every = 2", "count = 4, sweep = 18, seconds = 11"})
      EXPECT_EQ(hits_from("lasers = [{ " + laser + " }]", crew), 0) << laser;
  }
}

TEST(Wingman, DoesNotCrossAWallForAPickup) {
  Range range = wingman_against(kTough + ", lasers = [{ seconds = 20 }]");
  range.fly(2 * kSecond);
  range.scene.pickups.push_back({.kind = content::PickupKind::Life, .position = {60, 330}});
  EXPECT_EQ(range.ticks_when(4 * kSecond, [&] { return range.ship(1).position.x < kStand.x; }), 0);
  EXPECT_EQ(range.count(EventKind::ShipHit), 0);
}

TEST_P(EachShip, GoesToAndFromMarkers) {
  for (const Crew crew : {Crew::Alone, Crew::TwoPilots}) {
    for (const std::string call :
         {"'together', radius = 40", "'together', at = [60, 300]", "'apart'", "'apart', radius = 150"})
      EXPECT_EQ(hits_from("markers = [{ every = 3.5, call = " + call + " }]", crew), 0) << call;
  }
}

TEST(Wingman, MindsMarkersForAPersonWhoDoesNotMove) {
  for (const std::string call : {"'together', aim = 'first'", "'together', aim = 'second'", "'apart'"}) {
    Range range = wingman_against(kTough + fmt::format(", markers = [{{ every = 3.5, call = {} }}]", call));
    range.ship(0).position = call == "'apart'" ? Vec2{240, 530} : Vec2{30, 330};
    range.fly(8 * kSecond);
    EXPECT_EQ(range.count(EventKind::MarkerBlast), call == "'apart'" ? 4 : 2);
    EXPECT_EQ(range.count(EventKind::ShipHit), 0) << call;
  }
}

TEST(Daredevil, PressesEveryButtonOfPlayAndCompletesARescue) {
  support::Sortie sortie{range_with(kTough)};
  sortie.ship(0).position = {30, 200};
  sortie.ship(0).lives = 0;
  sortie.ship(0).beacon = sim::kBeaconTicks;
  client::Daredevil daredevil{1};
  sim::Buttons pressed = 0;
  for (Tick tick = 0; tick < 180 * kSecond; ++tick) {
    const client::ShownScene shown{sortie.content, sortie.scene, sortie.scene};
    pressed |= sortie.input.seats[1].buttons = daredevil(&shown, 1);
    sortie.run(1);
  }
  EXPECT_EQ(sortie.ship(1).tally.revives, 1);
  EXPECT_EQ(pressed, sim::button::kAll & ~(sim::button::kPause | sim::button::kRetire | sim::button::kRetry));
}

}  // namespace
}  // namespace wingmate
