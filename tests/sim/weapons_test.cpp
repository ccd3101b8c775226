#include "shared/sim/tether.hpp"
#include "tests/sim/arena.hpp"

namespace wingmate::sim {
namespace {

constexpr auto kOwnShips =
    std::to_array({ShipKind::Spread, ShipKind::Lance, ShipKind::Seeker, ShipKind::Bulwark});
constexpr float kDummyHealth = 100'000;

/// Tough enemies that stand at these places, and one ship at (240, 440).
Sortie range_with(const std::vector<Vec2>& places, ShipKind kind, Buttons buttons,
                  std::uint8_t power = kMostPower) {
  std::string toml = fmt::format("enemy.it = {{ sprite = 'dart', health = {} }}\n", kDummyHealth);
  for (const Vec2 place : places)
    toml += fmt::format("[[wave]]\ntime = 0\nenemy = 'it'\npath = 'still'\nat = [{}, {}]\n", place.x - 240,
                        place.y - 200);
  Sortie sortie{arena(toml), 1};
  sortie.ship().position = sortie.ship().anchor = {240, 440};
  sortie.ship().power = power;
  sortie.input.seats[0] = {buttons, Presence::Flying, kind};
  return sortie;
}

/// What each enemy has taken after so many more seconds.
std::vector<float> damage_after(Sortie& sortie, int seconds) {
  sortie.run(seconds * kTicksPerSecond);
  std::vector<float> taken;
  for (const Enemy& enemy : sortie.scene.enemies) taken.push_back((1 - enemy.hull.cores[0]) * kDummyHealth);
  return taken;
}

std::vector<float> damage_to(const std::vector<Vec2>& places, ShipKind kind, Buttons buttons,
                             std::uint8_t power = kMostPower) {
  Sortie sortie = range_with(places, kind, buttons | button::kFire, power);
  return damage_after(sortie, 4);
}

TEST(Weapons, TheGamesOwnShipsAreInTheOrderOfTheirNames) {
  const content::SharedContent content = arena();
  ASSERT_EQ(content->count_ships_offered(0), kOwnShips.size());
  for (std::size_t i = 0; i < kOwnShips.size(); ++i)
    EXPECT_EQ(content->ship_offered(0, i).key, content::kOwnShipKeys[i]);
}

TEST(Weapons, FullPowerDealsHalfAsMuchAgainAtLeastForEveryShip) {
  for (const ShipKind kind : kOwnShips) {
    EXPECT_GT(damage_to({{240, 200}}, kind, button::kFocus)[0],
              1.5F * damage_to({{240, 200}}, kind, button::kFocus, 0)[0]);
  }
}

TEST(Weapons, TheSpreadReachesToTheSideUntilItFocuses) {
  EXPECT_GT(damage_to({{160, 200}}, ShipKind::Spread, 0)[0], 0);
  EXPECT_EQ(damage_to({{160, 200}}, ShipKind::Spread, button::kFocus)[0], 0);
}

TEST(Weapons, TheLancesBeamPierces) {
  const std::vector<float> taken =
      damage_to({{240, 300}, {240, 100}, {300, 100}}, ShipKind::Lance, button::kFocus);
  EXPECT_GT(taken[0], 0);
  EXPECT_FLOAT_EQ(taken[1], taken[0]);
  EXPECT_EQ(taken[2], 0);
}

TEST(Weapons, TheSeekersMissilesHomeAndItsLocksShareTheirDamage) {
  EXPECT_GT(damage_to({{40, 200}}, ShipKind::Seeker, 0)[0], 100);
  const std::vector<float> shared = damage_to({{60, 300}, {420, 300}}, ShipKind::Seeker, button::kFocus);
  EXPECT_NEAR(shared[0] + shared[1], damage_to({{60, 300}}, ShipKind::Seeker, button::kFocus)[0], 5);
  EXPECT_FLOAT_EQ(shared[0], shared[1]);
}

TEST(Weapons, TheBulwarksFireIsShortAndItsBlastHarmsWhatStandsBesideItsTarget) {
  EXPECT_EQ(damage_to({{240, 40}}, ShipKind::Bulwark, 0)[0], 0);
  const std::vector<float> taken =
      damage_to({{240, 40}, {305, 40}, {440, 40}}, ShipKind::Bulwark, button::kFocus);
  EXPECT_GT(taken[1], 0);
  EXPECT_EQ(taken[2], 0);
}

TEST(Weapons, HammeringFireOrFocusIsNoFasterThanHoldingThem) {
  for (const ShipKind kind : kOwnShips) {
    const float held =
        std::max(damage_to({{240, 400}}, kind, 0)[0], damage_to({{240, 400}}, kind, button::kFocus)[0]);
    for (const Buttons hammered : {button::kFire, button::kFocus}) {
      Sortie sortie = range_with({{240, 400}}, kind, button::kFire);
      for (Tick tick = 0; tick < 4 * kTicksPerSecond; ++tick) {
        sortie.input.seats[0].buttons ^= hammered;
        sortie.run(1);
      }
      EXPECT_LT(damage_after(sortie, 0)[0], 1.1F * held) << static_cast<int>(kind) << ' ' << hammered;
    }
  }
}

/// Which of these still bullets are left once a bomb from (240, 440) is over.
std::size_t bullets_left_by(ShipKind kind, const std::vector<Vec2>& bullets, Buttons held = 0) {
  Sortie sortie = range_with({}, kind, held);
  for (const Vec2 bullet : bullets) sortie.plant_bullet(bullet);
  sortie.tap(0, button::kBomb);
  while (!sortie.scene.bombs.empty()) sortie.run(1);
  return sortie.scene.barrage.size();
}

TEST(Bombs, EachClearsItsOwnShape) {
  EXPECT_EQ(bullets_left_by(ShipKind::Lance, {{240, 5}, {300, 630}}), 0);
  EXPECT_EQ(bullets_left_by(ShipKind::Lance, {{20, 100}}), 1);
  EXPECT_EQ(bullets_left_by(ShipKind::Lance, {{20, 100}}, button::kLeft), 0);
  EXPECT_EQ(bullets_left_by(ShipKind::Seeker, {{240, 60}, {240, 460}, {20, 620}}), 1);
  EXPECT_EQ(bullets_left_by(ShipKind::Bulwark, {{240, 60}, {240, 580}}), 1);
}

TEST(Bombs, AWellHurlsBackWhatItSwallowed) {
  Sortie fed = range_with({{240, 200}}, ShipKind::Seeker, 0);
  Sortie starved = fed;
  for (int i = 0; i < 100; ++i) fed.plant_bullet({200, 300});
  for (Sortie* sortie : {&fed, &starved}) sortie->tap(0, button::kBomb);
  EXPECT_GT(damage_after(fed, 3)[0], damage_after(starved, 3)[0] + 40);
}

TEST(Bombs, ADomeShieldsThePartnerForAsLongAsTheyStayInside) {
  Sortie sortie{arena()};
  sortie.input.seats[0].ship = ShipKind::Bulwark;
  sortie.tap(0, button::kBomb);
  sortie.run(kBombShieldTicks + kTicksPerSecond);
  EXPECT_GT(sortie.ship(1).shield, 0);
  sortie.ship(1).position = {240, 50};
  sortie.run(kGuessHorizon);
  EXPECT_EQ(sortie.ship(1).shield, 0);
}

float share_cut(const std::string& keys, float apart, Buttons second = button::kFocus) {
  Sortie sortie{arena_with_enemy("health = 1000" + keys)};
  sortie.ship(0).position = {240 - apart / 2, 200};
  sortie.ship(1).position = {240 + apart / 2, 200};
  sortie.input.seats[0].buttons = button::kFocus;
  sortie.input.seats[1].buttons = second;
  sortie.run(kTicksPerSecond);
  return 1 - sortie.scene.enemies.at(0).hull.cores[0];
}

TEST(Tether, CutsWhileBothFocusAndDeeperTheFartherApartTheyFly) {
  EXPECT_EQ(share_cut("", 300, 0), 0);
  EXPECT_EQ(share_cut("", kTautLength - 10), 0);
  EXPECT_NEAR(share_cut("", 400), 2 * share_cut("", 200), 1e-3);
  EXPECT_GT(share_cut("", 200), 0);
}

TEST(Tether, TrailsFromWhereALoneShipBeganToFocus) {
  Sortie sortie{arena_with_enemy("health = 20"), 1};
  sortie.ship().position = {180, 200};
  sortie.run(1);
  sortie.input.seats[0].buttons = button::kFocus | button::kRight;
  sortie.run_until(EventKind::EnemyDestroyed);
  EXPECT_EQ(sortie.count(EventKind::Shot), 0);
}

TEST(Plating, TurnsShotsAndYieldsToTheTether) {
  EXPECT_GT(share_cut(", guard = 'plating'", 300), 2 * share_cut("", 300));
  Sortie sortie{arena_with_enemy("health = 100, guard = 'plating'")};
  open_fire(sortie, 0, 240);
  sortie.run(5 * kTicksPerSecond);
  EXPECT_GT(sortie.scene.enemies.at(0).hull.cores[0], 0.6F);
}

TEST(Ships, AStageMayBringItsOwn) {
  Sortie sortie{
      arena("ship.tug = { name = 'Tug', sprite = 'lance', speed = 60, shot = [{ kind = 'beam' }] }"), 1};
  sortie.input.seats[0] = {button::kUp, Presence::Flying, static_cast<ShipKind>(kOwnShips.size())};
  sortie.run(kTicksPerSecond);
  EXPECT_NEAR(kShipStarts[0].y - sortie.ship().position.y, 60, 0.1);
  sortie.input.seats[0].ship = static_cast<ShipKind>(kOwnShips.size() + 1);
  sortie.run(1);
  EXPECT_EQ(model_of(sortie.scene, sortie.content, 0).key, "spread");
}

}  // namespace
}  // namespace wingmate::sim
