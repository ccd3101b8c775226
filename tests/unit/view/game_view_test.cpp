// The field as a whole: its background, what is drawn where, shaking and flashes.
#include <gtest/gtest.h>

#include "client/platform/software_painter.hpp"
#include "client/platform/sprites.hpp"
#include "tests/unit/view/studio.hpp"

namespace wingmate::view {
namespace {

using namespace std::chrono_literals;
using platform::Window;

/// The mean difference between a row of one frame and a row of another.
double row_difference(const Bitmap& a, int row_a, const Bitmap& b, int row_b) {
  double sum = 0;
  for (int x = 0; x < a.width; ++x) sum += difference(a.at(x, row_a), b.at(x, row_b));
  return sum / a.width;
}

TEST(Background, NoLayerHasASeamAtAnAwkwardScale) {
  constexpr int kJoin = 100;
  constexpr float kScale = 0.7125F;
  Window window = open_window(Vec2{kFieldWidth, kFieldHeight} * kScale);
  for (const char* name : {"belt", "garden", "clockwork"}) {
    Canvas& canvas = window.begin_frame();
    // A gap would show white.
    canvas.fill(canvas.bounds(), {});
    for (const char* layer : {"far", "middle", "near"})
      canvas.tile(fmt::format("backgrounds/{}/{}", name, layer), {}, kJoin / kScale);
    const Bitmap frame = window.capture();
    for (int y = kJoin - 2; y < kJoin + 2; ++y)
      EXPECT_LT(row_difference(frame, y, frame, y + 1), 3) << name << y;
  }
}

TEST(Background, TheMiddleLayerScrollsDownAHundredPixelsASecond) {
  const ScratchFolder art;
  art.write("backgrounds/plain/middle.svg",
            R"(<svg width="480" height="1280"><rect y="50" width="480" height="10" fill="#ffffff"/></svg>)");
  platform::Sprites sprites(art / "", true);
  platform::Fonts fonts = platform::Fonts::open().value();
  Studio studio;
  for (const auto& [seconds, top] : {std::pair{0, 50}, {1, 150}, {13, 70}, {1'280'002, 250}}) {
    Bitmap frame(480, 640);
    platform::SoftwarePainter painter(frame);
    Canvas canvas(painter, sprites, fonts);
    canvas.begin({0, 0, 480, 640});
    studio.scene.timeline.scroll.distance = seconds * kTicksPerSecond;
    Background().draw({canvas, studio.picture(studio.scene), {}}, {});
    EXPECT_EQ(Change(Bitmap(480, 640), frame).box, (platform::PixelBox{0, top, 480, top + 10}));
  }
}

TEST(Bullets, AreDrawnWhereTheSceneHasThemAndBetweenTicks) {
  Studio studio;
  studio.play(kSecondAttack, sim::kBossEntryTicks + 55);
  ASSERT_EQ(studio.scene.barrage.size(), 1);
  sim::Scene empty = studio.scene;
  empty.barrage.clear_bullets();
  for (const float scale : {1.F, 1.5F}) {
    Window window = open_window(Vec2{kFieldWidth, kFieldHeight} * scale);
    for (const float between : {0.F, 1.F}) {
      const Change bullet(studio.field(window, studio.picture(empty, between)),
                          studio.field(window, studio.picture(studio.scene, between)), 120);
      const Vec2 expected =
          studio.scene.barrage.position(0) - studio.scene.barrage.velocity(0) * (1 - between);
      EXPECT_LT(length(bullet.centre() - expected * scale), 1.2F) << scale << " " << between;
    }
  }
}

TEST(GameView, ALifeIsNeverShownAsLostOnAPredictionAlone) {
  Window window = open_window(platform::kUsualWindowSize);
  Studio studio;
  studio.play({}, 10);
  const Bitmap before = studio.whole(window, studio.picture(studio.scene));
  sim::Scene guess = studio.scene;
  guess.ships[0].lives = 0;
  guess.score.points = 999;
  guess.run.phase = sim::Phase::GameOver;
  guess.run.phase_age = 100;
  EXPECT_EQ(Change(before, studio.whole(window, studio.picture(guess))).count, 0);
  studio.scene.ships[0].lives = 0;
  EXPECT_GT(Change(before, studio.whole(window, studio.picture(guess))).count, 0);
}

TEST(GameView, AnUnknownSpriteIsStillVisible) {
  Window window = open_window();
  Studio studio;
  studio.content.enemies[0].sprite = "from-a-newer-version";
  const Bitmap before = studio.field(window, studio.picture(studio.scene));
  studio.scene.enemies.push_back({.position = {100, 200}});
  EXPECT_LT(
      length(Change(before, studio.field(window, studio.picture(studio.scene))).centre() - Vec2{100, 200}),
      2);
}

TEST(GameView, ThingsFarOffTheFieldDrawNothing) {
  constexpr Vec2 kFar{1e7F, -1e7F};
  Window window = open_window();
  Studio studio;
  const Bitmap before = studio.field(window, studio.picture(studio.scene));
  studio.scene.enemies.push_back({.position = kFar, .velocity = kFar});
  studio.scene.shots.push_back({.position = kFar, .velocity = {20, 0}});
  studio.scene.pickups.push_back({.kind = content::PickupKind::Life, .position = kFar});
  studio.scene.explosions.push_back({sim::ExplosionKind::Nova, kFar, kFieldHeight, 1, 20});
  studio.view.cue({{.kind = sim::EventKind::Revived, .source = 77, .position = kFar}}, studio.now - 100ms);
  EXPECT_EQ(Change(before, studio.field(window, studio.picture(studio.scene))).count, 0);
}

/// How many pixels the hardest shake changes, over a backdrop that has faded out.
int pixels_shaken(Studio& studio) {
  Window window = open_window();
  Picture picture = studio.picture(studio.scene);
  picture.backdrop.ends_in = 0;
  studio.view.cue({{.kind = sim::EventKind::BossDestroyed}}, studio.now);
  studio.options = {.flash = false, .shake = false};
  const Bitmap still = studio.field(window, picture);
  studio.options.shake = true;
  return Change(still, studio.field(window, picture), 16).count;
}

TEST(Shake, NeverMovesAShipOrAnythingThatCanHarmOne) {
  Studio studio;
  studio.play(kSecondAttack, sim::kBossEntryTicks + 55);
  ASSERT_TRUE(studio.scene.boss->solid());
  ASSERT_EQ(studio.scene.barrage.size(), 1);
  studio.content.enemies[0].solid = true;
  studio.scene.enemies = {{.position = {100, 400}}, {.position = {380, 400}, .wreck = 10}};
  EXPECT_EQ(pixels_shaken(studio), 0);
}

TEST(Shake, MovesAnEnemyThatAShipMayFlyThrough) {
  Studio studio;
  studio.scene.enemies = {{.position = {100, 400}}};
  EXPECT_GT(pixels_shaken(studio), 100);
}

TEST(Shake, ComesWithTheEnemiesThatSoundLarge) {
  for (const std::uint32_t radius : {picture::kLargeEnemyRadius - 1, picture::kLargeEnemyRadius}) {
    Effects effects;
    effects.cue({.kind = sim::EventKind::EnemyDestroyed, .value = radius}, {});
    EXPECT_EQ(effects.shake({}) != Vec2{}, radius == picture::kLargeEnemyRadius);
  }
}

/// How often the screen brightens in a second in which every frame asks for a flash.
int flashes_in_a_second(bool allowed) {
  Window window = open_window({120, 160});
  Studio studio;
  studio.options = {.flash = allowed, .shake = false};
  // Over black, since rounding can brighten a coloured pixel by a step as a flash dies away.
  const Picture black{.backdrop = {.ends_in = 0}};
  const auto brightness = [&] { return difference(studio.field(window, black).at(60, 20), 0); };
  int flashes = 0;
  for (int frame = 0, before = brightness(); frame < kTicksPerSecond; ++frame, studio.now += kTickDuration) {
    studio.view.cue({{.kind = frame % 2 == 0 ? sim::EventKind::Bomb : sim::EventKind::BossDestroyed}},
                    studio.now);
    const int after = brightness();
    if (after > before) ++flashes;
    before = after;
  }
  return flashes;
}

TEST(Flashes, ComeAtMostThreeTimesASecond) { EXPECT_EQ(flashes_in_a_second(true), 3); }

TEST(Flashes, CanBeTurnedOff) { EXPECT_EQ(flashes_in_a_second(false), 0); }

TEST(Bullets, OneThatIsFarOffTheFieldNeverWrapsOntoIt) {
  Window window = open_window();
  Studio studio;
  view::Picture picture;
  const Bitmap empty = studio.field(window, picture);
  pattern::Flights flights;
  for (int power = 10; power < 50; ++power) {
    for (const float far : {std::ldexp(1.F, power), -std::ldexp(1.F, power), -std::ldexp(3.F, power)}) {
      flights.push({240 + far, 320}, {}, {});
      flights.push({240, 320 + far}, {}, {});
    }
  }
  flights.push({100, 200}, {2, 0}, {});
  picture.bullets = {{{{&flights, 6}}}, 0.5F};
  EXPECT_EQ(Change(empty, studio.field(window, picture)).centre(), point(111, 200));
}

}  // namespace
}  // namespace wingmate::view
