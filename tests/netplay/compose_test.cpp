#include "client/session/compose.hpp"

#include <set>

#include "shared/sim/hazards.hpp"
#include "tests/netplay/rig.hpp"

namespace wingmate::support {
namespace {

using picture::Picture;

/// Where each harmful thing is and how far it reaches, in no order.
using Harms = std::multiset<std::array<float, 3>>;

Harms harms_in(const Picture& picture) {
  Harms harms;
  for (std::size_t i = 0; i < picture.bullets.size(); ++i) {
    const picture::Bullet bullet = picture.bullets[i];
    harms.insert({bullet.judged.x, bullet.judged.y, bullet.harmful_radius()});
  }
  for (const picture::Foe& foe : picture.foes) {
    if (foe.solid()) harms.insert({foe.judged.x, foe.judged.y, foe.harmful_radius});
  }
  for (const picture::Laser& laser : picture.lasers) {
    if (laser.burning()) harms.insert({laser.judged_origin.x, laser.judged_origin.y, laser.harmful_radius});
  }
  for (const picture::Marker& marker : picture.markers) {
    if (marker.going_off()) harms.insert({marker.judged.x, marker.judged.y, marker.radius});
  }
  return harms;
}

TEST(Picture, ShowsEveryHazardWhereItIsJudgedAndNoOther) {
  Pair pair{kHomeLink};
  Picture picture;
  std::set<sim::Hazard::Kind> met;
  for (int tenth = 0; tenth < 600; ++tenth) {
    pair.network.run(0.1);
    const client::ShownScene shown = pair.first.shown_scene();
    Harms judged;
    sim::for_each_hazard(shown.scene, shown.content, [&](const sim::Hazard& hazard) {
      judged.insert({hazard.position.x, hazard.position.y, hazard.radius});
      met.insert(hazard.kind);
    });
    client::compose(shown, {}, picture);
    ASSERT_EQ(picture.tick, shown.scene.tick);
    ASSERT_EQ(harms_in(picture), judged) << tenth;
  }
  EXPECT_EQ(met.size(), 5);
}

struct PictureOfAShip : testing::Test {
  PictureOfAShip() { ship.presence = sim::Presence::Flying; }

  [[nodiscard]] picture::Ship composed(float between = 1, Vec2 smoothing = {}) const {
    Picture picture;
    client::compose({*proving_ground(), scene, confirmed, between, {}, {smoothing}}, {}, picture);
    return picture.ships[0];
  }

  sim::Scene scene;
  sim::Scene confirmed;
  sim::Ship& ship = scene.ships[0];
};

TEST_F(PictureOfAShip, IsDrawnBetweenTicksAndGlidesButIsJudgedOnTheTick) {
  ship.position = {100, 200};
  ship.velocity = {4, 0};
  EXPECT_EQ(composed(0.25F, {0, 10}).centre, (Vec2{97, 210}));
  EXPECT_EQ(composed(0.25F, {0, 10}).judged, ship.position);
}

TEST_F(PictureOfAShip, IsSafeOnlyWhileShieldedCoveredWarpingInOrDown) {
  EXPECT_FALSE(composed().safe());
  for (sim::Timer* timer : {&ship.shield, &ship.warp_in, &ship.beacon}) {
    *timer = 1;
    EXPECT_TRUE(composed().safe());
    *timer = 0;
  }
  ship.presence = sim::Presence::Covered;
  EXPECT_TRUE(composed().safe());
}

TEST_F(PictureOfAShip, GivesWayToABeaconOnlyOnceThatIsConfirmed) {
  ship.beacon = 100;
  EXPECT_TRUE(composed().visible);
  EXPECT_FALSE(composed().beacon);
  confirmed = scene;
  EXPECT_FALSE(composed().visible);
  EXPECT_TRUE(composed().beacon);
}

}  // namespace
}  // namespace wingmate::support
