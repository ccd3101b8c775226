#include <SDL.h>
#include <SDL_opengl.h>
#include <gtest/gtest.h>
#include <sanitizer/lsan_interface.h>

#include "client/platform/software_painter.hpp"
#include "client/platform/sprites.hpp"
#include "tests/unit/view/studio.hpp"

#pragma weak __lsan_disable
#pragma weak __lsan_enable

namespace wingmate::view {
namespace {

using namespace std::chrono_literals;
using platform::Window;

constexpr sim::Rules kSecondAttack{.drill = sim::Drill{0, 1}};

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

/// Mesa leaks when it is unloaded, which is no fault of ours.
struct GpuRenderer : testing::Test {
  GpuRenderer() {
    if (&__lsan_disable != nullptr) __lsan_disable();
  }
  ~GpuRenderer() override {
    if (&__lsan_enable != nullptr) __lsan_enable();
  }

  static void expect_same_as_software(const auto& draw) {
    const auto frame_from = [&](platform::RendererChoice renderer) {
      return Window::open(
                 {.scale = 1, .display = platform::Display::Offscreen, .renderer = renderer, .patient = true})
          .map([&](Window&& window) { return draw(window); });
    };
    const Result<Bitmap> gpu = frame_from(platform::RendererChoice::Gpu);
    if (!gpu) GTEST_SKIP() << gpu.error();
    EXPECT_LT(Change(frame_from(platform::RendererChoice::Software).value(), *gpu, 8).count, 300);
  }
};

TEST_F(GpuRenderer, DrawsWhatTheSoftwareRendererDraws) {
  Studio studio;
  studio.play(kSecondAttack, sim::kBossEntryTicks + 150);
  studio.scene.explosions.push_back({sim::ExplosionKind::Burst, {100, 400}, 30, 1, 10});
  expect_same_as_software([&](Window& window) { return studio.whole(window, studio.picture(studio.scene)); });
}

TEST_F(GpuRenderer, AnImageTooTallForATextureIsStillDrawn) {
  expect_same_as_software([](Window& window) {
    Bitmap strip(8, 40'000);
    std::ranges::fill(strip.pixels, 0xff40c080);
    window.begin_frame().stamp(platform::Image(std::move(strip)), {100, 320});
    return window.capture();
  });
}

TEST_F(GpuRenderer, ThePictureComesBackAfterTheDeviceIsLost) {
  const auto draw = [](Window& window) {
    window.begin_frame().sprite("logo", {240, 320});
    return window.capture();
  };
  expect_same_as_software([&](Window& window) {
    const Bitmap before = draw(window);
    if (window.uses_gpu()) {
      const auto lose =
          reinterpret_cast<decltype(&glDeleteTextures)>(SDL_GL_GetProcAddress("glDeleteTextures"));
      for (GLuint texture = 1; texture < 10; ++texture) lose(1, &texture);
      EXPECT_GT(Change(before, draw(window), 8).count, 1000);
    }
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
    return draw(window);
  });
}

/// What the window itself holds, as opposed to a capture.
Bitmap presented(Window& window) {
  SDL_Point size{};
  SDL_GetWindowSize(window.handle(), &size.x, &size.y);
  Bitmap frame(size.x, size.y);
  const int pitch = frame.stride * static_cast<int>(sizeof(Pixel));
  window.finish();
  if (window.uses_gpu()) {
    SDL_RenderReadPixels(SDL_GetRenderer(window.handle()), nullptr, SDL_PIXELFORMAT_ARGB8888,
                         frame.pixels.data(), pitch);
    return frame;
  }
  window.present();
  const SDL_Surface& surface = *SDL_GetWindowSurface(window.handle());
  SDL_ConvertPixels(size.x, size.y, surface.format->format, surface.pixels, surface.pitch,
                    SDL_PIXELFORMAT_ARGB8888, frame.pixels.data(), pitch);
  return frame;
}

TEST_F(GpuRenderer, ATurnedPictureLiesOnItsSideButTheMouseFingersAndCapturesAreUpright) {
  constexpr Rect kMark{100, 200, 40, 20};
  const std::array places{std::pair{platform::Turn::Left, platform::PixelBox{200, 340, 220, 380}},
                          std::pair{platform::Turn::Right, platform::PixelBox{420, 100, 440, 140}}};
  expect_same_as_software([&](Window& window) {
    SDL_SetWindowSize(window.handle(), 640, 480);
    SDL_PumpEvents();
    Bitmap upright;
    for (const auto& [turn, box] : places) {
      window.set_turn(turn);
      window.begin_frame().fill(kMark, {});
      upright = window.capture();
      EXPECT_EQ(Change(Bitmap(480, 640), upright, 99).box, (platform::PixelBox{100, 200, 140, 220}));
      EXPECT_EQ(Change(Bitmap(640, 480), presented(window), 99).box, box);
      const SDL_Point middle{(box.left + box.right) / 2, (box.top + box.bottom) / 2};
      EXPECT_LT(length(window.to_canvas(middle.x, middle.y) - kMark.centre()), 0.01F);
      const SDL_TouchFingerEvent touch = window
                                             .upright({.tfinger = {.type = SDL_FINGERMOTION,
                                                                   .x = middle.x / 640.F,
                                                                   .y = middle.y / 480.F,
                                                                   .dx = 0.25F}})
                                             .tfinger;
      EXPECT_LT(length(Vec2{touch.x * 480, touch.y * 640} - kMark.centre()), 0.01F);
      EXPECT_EQ((Vec2{touch.dx, touch.dy}), (Vec2{0, turn == platform::Turn::Left ? 0.25F : -0.25F}));
    }
    return upright;
  });
}

TEST_F(GpuRenderer, ManyCopiesKeepTheirOrderAndTheirClipWhetherOrNotThePictureIsTurned) {
  // More than the atlas holds, and one that is too large for it.
  std::vector<platform::Image> images;
  for (int i = 0; i < 80; ++i) {
    Bitmap sheet(i == 70 ? 600 : 500, 500);
    for (int y = 0; y < 40; ++y) std::fill_n(&sheet.at(y, y), 30, 0xc0000000 + (i * 0x355779 & 0x7f7f7f));
    images.emplace_back(std::move(sheet));
  }
  std::vector<platform::Copy> copies{{&images[0], 65'636, 100}};
  for (int i = 0; i < 160; ++i) copies.push_back({&images[i / 2], 3 * i - 20, 100 + 2 * i});
  for (const platform::Turn turn : {platform::Turn::None, platform::Turn::Left}) {
    expect_same_as_software([&](Window& window) {
      window.set_turn(turn);
      Canvas& canvas = window.begin_frame();
      canvas.fill({0, 150, 400, 50}, theme::kGold);
      {
        const Canvas::Viewport viewport(canvas, {10, 20, 300, 280});
        canvas.stamp_all(copies);
        canvas.sprite("logo", {240, 260});
      }
      canvas.fill({100, 190, 300, 20}, theme::kGood.faded(0.5F));
      return window.capture();
    });
  }
}

TEST_F(GpuRenderer, AnAtlasThatFillsInMidFrameLosesNothing) {
  expect_same_as_software([](Window& window) {
    Canvas& canvas = window.begin_frame();
    for (int i = 0; i < 80; ++i) {
      Bitmap sheet(500, 500);
      std::ranges::fill(sheet.pixels, 0xff000000 + i * 0x355779 % 0xffffff);
      canvas.stamp(platform::Image(std::move(sheet)), point(250 + 5 * i, 250));
    }
    return window.capture();
  });
}

}  // namespace
}  // namespace wingmate::view
