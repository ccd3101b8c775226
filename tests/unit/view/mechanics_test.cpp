// Each mechanic is seen where it is judged, and as what it is.
#include <gtest/gtest.h>

#include "client/platform/sprites.hpp"
#include "client/view/palette.hpp"
#include "shared/sim/hazards.hpp"
#include "tests/unit/view/studio.hpp"

namespace wingmate::view {
namespace {

using content::Colour;

/// A black field with nothing on it.
struct Sights : testing::Test {
  [[nodiscard]] Picture on_black() const {
    Picture shown = studio.picture(studio.scene);
    shown.backdrop = {.ends_in = 0};
    return shown;
  }
  Bitmap look() { return studio.field(window, on_black()); }

  /// Expects that, but for a margin round its edge, the field has changed by `least` exactly where a ship's
  /// centre would be harmed.
  void expect_lit_where_harmful(const Bitmap& before, const sim::Hazard& hazard, int least, float margin) {
    const Bitmap after = look();
    int harmful = 0;
    int wrong = 0;
    for (int y = 0; y < after.height; y += 2) {
      for (int x = 0; x < after.width; x += 2) {
        const float gap = hazard.gap_to(point(x, y) + Vec2{0.5F, 0.5F});
        const bool lit = difference(before.at(x, y), after.at(x, y)) >= least;
        harmful += gap < 0 ? 1 : 0;
        wrong += (gap < -sim::kShipRadius && !lit) || (gap > margin && lit) ? 1 : 0;
      }
    }
    EXPECT_GT(harmful, 100);
    EXPECT_EQ(wrong, 0);
  }

  platform::Window window = open_window();
  Studio studio;
};

constexpr sim::Laser kSlantingLaser{
    .origin = {100, -40}, .degrees = 160, .width = 20, .age = 70, .warning = 60, .burn = 60};

TEST_F(Sights, ABurningLaserIsSolidWhereItHarms) {
  const Bitmap before = look();
  studio.scene.lasers = {kSlantingLaser};
  expect_lit_where_harmful(before, sim::hazard_of(kSlantingLaser), 120, 3);
}

TEST_F(Sights, AWarningShowsWhichWayTheLaserWillSweep) {
  const Bitmap before = look();
  for (const float sweep : {-0.5F, 0.5F}) {
    studio.scene.lasers = {{.origin = {240, 0},
                            .degrees = 180,
                            .sweep = sweep,
                            .width = 10,
                            .age = 5,
                            .warning = 60,
                            .burn = 60}};
    // Clockwise from straight down is to the left.
    EXPECT_LT((Change(before, look(), 8).centre().x - 240) * sweep, -20);
  }
}

TEST_F(Sights, AMarkerGoesOffOnTheGroundThatItHarms) {
  const Bitmap before = look();
  for (const auto kind : {content::MarkerCall::Kind::Together, content::MarkerCall::Kind::Apart}) {
    studio.scene.markers = {
        {.kind = kind, .position = {150, 400}, .radius = 70, .age = 90, .goes_off_at = 90}};
    expect_lit_where_harmful(before, sim::hazard_of(studio.scene.markers[0]), 40, 4);
  }
}

TEST_F(Sights, ALaserLooksHarmlessOnlyOnAScreenWhoseEveryShipItSpares) {
  const Bitmap before = look();
  const auto solid_pixels = [&](Colour colour, bool both_own) {
    studio.scene.lasers = {kSlantingLaser};
    studio.scene.lasers[0].colour = colour;
    Picture shown = on_black();
    shown.ships[1].own = both_own;
    return Change(before, studio.field(window, shown), 190).count;
  };
  EXPECT_LT(solid_pixels(Colour::First, false), 500);
  EXPECT_GT(solid_pixels(Colour::First, true), 8000);
  EXPECT_GT(solid_pixels(Colour::Second, false), 8000);
}

TEST_F(Sights, ABulletLooksHarmlessOnlyOnAScreenWhoseEveryShipItSpares) {
  std::ranges::fill(studio.content.patterns.back().looks,
                    content::id_of({.colour = Colour::First, .size = content::Size::Large}));
  studio.play(kSecondAttack, sim::kBossEntryTicks + 55);
  const auto solid_pixels = [&](bool both_own) {
    Picture shown{.backdrop = {.ends_in = 0}};
    shown.ships = {{{.own = true}, {.own = both_own}}};
    const Bitmap before = studio.field(window, shown);
    shown.bullets = on_black().bullets;
    return Change(before, studio.field(window, shown), 150).count;
  };
  EXPECT_EQ(solid_pixels(false), 0);
  EXPECT_GT(solid_pixels(true), 300);
}

TEST(Palette, OnlyTheShipsOwnColoursAreNearTheirs) {
  for (const bool colour_blind : {false, true}) {
    for (std::size_t i = 0; i < content::kColourNames.size(); ++i) {
      const auto colour = static_cast<Colour>(i);
      for (const Seat seat : kSeats) {
        const int apart =
            difference(colour_of(colour, colour_blind).packed(), theme::kSeatColours[seat].packed());
        EXPECT_EQ(apart < 64, content::seat_spared_by(colour) == seat) << content::kColourNames[i];
      }
    }
  }
}

TEST_F(Sights, ABulletShowsOnTopOfTheBrightestFire) {
  studio.play(kSecondAttack, sim::kBossEntryTicks + 55);
  Picture shown = on_black();
  const Vec2 bullet = shown.bullets[0].centre;
  shown.beams = {{0, {bullet.x, 600}, 600, 40}};
  shown.bombs = {{picture::Bomb::Kind::Column, 0, bullet, 80, {100, 150}}};
  const Bitmap with = studio.field(window, shown);
  shown.bullets = {};
  EXPECT_GT(Change(studio.field(window, shown), with, 150).count, 60);
}

TEST_F(Sights, EveryShipAndShotHasArtForBothSeats) {
  const platform::Sprites& sprites = window.begin_frame().sprites();
  for (const Seat seat : kSeats) {
    for (const content::ShipModel& ship : studio.content.ships)
      EXPECT_TRUE(sprites.has(ship_sprite(ship.sprite, seat))) << ship.sprite;
    for (const content::Weapon& weapon : studio.content.weapons) {
      if (weapon.kind != content::Weapon::Kind::Shots) continue;
      EXPECT_TRUE(sprites.has(fmt::format("shots/{}-{}", weapon.sprite, seat + 1))) << weapon.sprite;
    }
  }
}

TEST_F(Sights, NoTwoBombsOrDeathsLookAlike) {
  std::vector<Bitmap> seen{look()};
  const auto expect_new = [&](const Picture& shown) {
    seen.push_back(studio.field(window, shown));
    for (std::size_t i = 0; i + 1 < seen.size(); ++i)
      EXPECT_GT(Change(seen[i], seen.back(), 40).count, 2000) << i;
  };
  for (std::uint8_t kind = 0; kind < 4; ++kind) {
    Picture shown = on_black();
    shown.bombs = {{static_cast<picture::Bomb::Kind>(kind), 0, {240, 300}, 120, {60, 90}}};
    expect_new(shown);
  }
  for (std::size_t death = 0; death < content::kDeathNames.size(); ++death) {
    Picture shown = on_black();
    shown.foes = {{.sprite = "dredger",
                   .death = static_cast<picture::Foe::Death>(death),
                   .state = picture::Foe::State::BossDying,
                   .ending = {40, 170},
                   .centre = {240, 200},
                   .radius = 50}};
    expect_new(shown);
  }
}

TEST_F(Sights, AFloodOfSparksDoesNotWipeOutALostLife) {
  studio.options = {.flash = false, .shake = false};
  const Bitmap before = look();
  studio.view.cue({{.kind = sim::EventKind::LifeLost, .position = {240, 500}}}, studio.now);
  for (Tick tick = 0; tick < 1000; ++tick)
    studio.view.cue({{.tick = tick, .kind = sim::EventKind::ShotLanded, .position = {240, -200}}},
                    studio.now);
  EXPECT_GT(Change(before, look(), 40).count, 1000);
}

TEST_F(Sights, ANoteOnTheFieldNeverHidesWhatHarms) {
  studio.scene.lasers = {
      {.origin = {0, 615}, .degrees = 90, .width = 20, .age = 70, .warning = 60, .burn = 60}};
  const Bitmap before = studio.whole(window, on_black());
  const Bitmap after = studio.whole(window, on_black(), {.lesson = Lesson{"A", "Words", {50, 100}}});
  ASSERT_LT(Change(before, after).box.top, 615);
  for (int x = 0; x < after.width; ++x) EXPECT_EQ(after.at(x, 615), before.at(x, 615));
}

}  // namespace
}  // namespace wingmate::view
