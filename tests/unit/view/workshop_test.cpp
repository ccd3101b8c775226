#include "client/workshop/workshop.hpp"

#include <SDL_events.h>
#include <gmock/gmock.h>

#include "client/workshop/overlay.hpp"
#include "tests/unit/view/studio.hpp"

namespace wingmate::workshop {
namespace {

struct WorkshopTest : testing::Test {
  Studio studio;
  Workshop shop = Workshop::open(studio.folder / "stage.toml", {}).value();
  Time now;

  WorkshopTest() { shop.update(0, now); }

  void run(Tick frames) {
    while (frames-- > 0) shop.update(0, now += kTickDuration);
  }
  void obey(std::initializer_list<Command> commands) {
    for (const Command command : commands) shop.obey(command);
  }
  [[nodiscard]] const sim::Scene& scene() const { return shop.shown_scene().scene; }
};

TEST_F(WorkshopTest, SavingAPatternReloadsItAtTheSamePlace) {
  obey({Command::NextSection});
  run(20);
  obey({Command::Pause});
  const Tick place = shop.playback().place();
  ASSERT_EQ(scene().barrage.size(), 1);
  studio.folder.write("ring.xml", ring_pattern("12"));
  run(20);
  EXPECT_EQ(scene().barrage.size(), 12);
  EXPECT_EQ(shop.playback().place(), place);
}

TEST_F(WorkshopTest, ABrokenSaveIsReportedAndPlayGoesOnUntilItIsMended) {
  studio.folder.write("ring.xml", "<bulletml>\n<wat/></bulletml>");
  run(30);
  EXPECT_THAT(shop.error(), testing::HasSubstr("ring.xml:2:"));
  EXPECT_EQ(shop.counters().ticks, 30);
  studio.folder.write("ring.xml", ring_pattern("3"));
  run(30);
  EXPECT_EQ(shop.error(), "");
}

TEST_F(WorkshopTest, AStageThatBecomesShorterThanThePlaceStillReloads) {
  obey({Command::NextSection, Command::NextSection});
  studio.folder.write("stage.toml", R"(name = "Short"
    path.p = [[0, 0, 0]]
    enemy.e = { sprite = "dart", health = 1 }
    wave = [{ time = 0, enemy = "e", path = "p" }])");
  run(20);
  EXPECT_EQ(shop.shown_scene().content.stages[0].name, "Short");
  EXPECT_FALSE(scene().boss);
}

TEST_F(WorkshopTest, TheShipStaysTheSameWhenAnotherIsAddedBeforeIt) {
  const auto ship = [](std::string_view key) {
    return fmt::format("ship.{0} = {{ name = '{0}', sprite = 'lance', shot = [{{ kind = 'beam' }}] }}\n",
                       key);
  };
  studio.folder.write("ships.toml", ship("hornet"));
  shop = Workshop::open(studio.folder / "stage.toml", {}).value();
  for (std::size_t own = 0; own < content::kOwnShipKeys.size(); ++own) obey({Command::NextShip});
  run(1);
  ASSERT_EQ(shop.playback().ship().name, "hornet");
  studio.folder.write("ships.toml", ship("ant") + ship("hornet"));
  run(20);
  ASSERT_EQ(shop.shown_scene().content.count_ships_offered(0), content::kOwnShipKeys.size() + 2);
  EXPECT_EQ(shop.playback().ship().name, "hornet");
}

TEST_F(WorkshopTest, AnAuthorSeesTheirDialogue) {
  platform::Window window = open_window(platform::kUsualWindowSize);
  const auto frame_with = [&](std::string_view words) {
    const auto file = studio.folder.write(
        "said.toml",
        fmt::format("name = 'Said'\nwave = [{{ time = 0, say = '{}' }}, {{ time = 9, say = 'Bye' }}]",
                    words));
    shop = Workshop::open(file, {}).value();
    run(60);
    shop.draw(window.begin_frame(), {}, 60, now);
    return window.capture();
  };
  const Bitmap greeted = frame_with("Hello");
  EXPECT_EQ(Change(greeted, frame_with("Hello")).count, 0);
  EXPECT_GT(Change(greeted, frame_with("Turn back")).count, 50);
}

TEST_F(WorkshopTest, APauseHoldsAndAStepIsOneTick) {
  obey({Command::Pause});
  run(10);
  EXPECT_EQ(shop.counters().ticks, 0);
  obey({Command::Step, Command::Step});
  run(10);
  EXPECT_EQ(shop.counters().ticks, 2);
  const Tick place = shop.playback().place();
  obey({Command::StepBack});
  EXPECT_EQ(shop.playback().place(), place - 1);
}

TEST_F(WorkshopTest, SlowMotionHalvesTheSpeedAndLosesNoTap) {
  obey({Command::Slow});
  shop.update(sim::button::kBomb, now += kTickDuration);
  run(19);
  EXPECT_EQ(shop.counters().ticks, 10);
  EXPECT_EQ(scene().ships[0].tally.bombs, 1);
}

TEST_F(WorkshopTest, SeekingFindsTheEnemiesWherePlayingWouldHave) {
  run(5 * kTicksPerSecond);
  const sim::Enemies played = scene().enemies;
  ASSERT_EQ(played.size(), 1);
  obey({Command::SeekOn, Command::SeekBack});
  EXPECT_EQ(scene().enemies, played);
}

TEST_F(WorkshopTest, SeekingReachesEachAttackAndTheWavesAfterThem) {
  obey({Command::NextSection, Command::NextSection, Command::SeekOn});
  ASSERT_TRUE(scene().boss);
  EXPECT_EQ(scene().boss->attack, 1);
  EXPECT_EQ(scene().boss->attack_age, 5 * kTicksPerSecond);
  obey({Command::NextSection, Command::SeekOn});
  EXPECT_FALSE(scene().boss);
  EXPECT_EQ(scene().enemies.size(), 1);
}

TEST_F(WorkshopTest, TheRankChangesThePatternAtOnce) {
  shop =
      Workshop::open(studio.folder.write("ranked.xml", ring_pattern("1 + $rank * 20")), {.fixed_rank = 0.45F})
          .value();
  run(10);
  obey({Command::RaiseRank});
  EXPECT_EQ(scene().barrage.size(), 11);
}

TEST_F(WorkshopTest, AimedFireAtAnIdleShipIsCounted) {
  obey({Command::NextSection});
  run(10 * kTicksPerSecond);
  EXPECT_GT(shop.counters().hits, 0);
  EXPECT_GT(shop.counters().peak_bullets, 1);
  EXPECT_EQ(scene().ships[0].lives, sim::kStartingLives);
}

TEST_F(WorkshopTest, TheMouseAndSticksMoveTheCameraAndOneKeyResetsIt) {
  const platform::Window window = open_window();
  shop.handle({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 4}}, window);
  EXPECT_EQ(shop.camera().zoom, 2);
  shop.handle(
      {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_RIGHTX, .value = 32767}},
      window);
  run(10);
  EXPECT_GT(shop.camera().centre.x, kFieldWidth / 2 + 20);
  shop.handle({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_R}}}, window);
  EXPECT_EQ(shop.camera(), view::Camera{});
}

TEST_F(WorkshopTest, ADragPansTheFieldButAClickOnTheBarSeeks) {
  platform::Window window = open_window();
  view::Canvas& canvas = window.begin_frame();
  shop.draw(canvas, {}, 60, now);
  shop.handle({.button = {.type = SDL_MOUSEBUTTONDOWN, .x = 100, .y = 100}}, window);
  shop.handle({.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK, .x = 130, .y = 100}}, window);
  EXPECT_EQ(shop.camera().centre.x, kFieldWidth / 2 - 30);
  shop.handle(
      {.button = {.type = SDL_MOUSEBUTTONDOWN, .x = 240, .y = static_cast<int>(timeline_area(canvas).y)}},
      window);
  run(1);
  EXPECT_NEAR(shop.playback().place(), shop.playback().stage_map().length() / 2.0, 2);
}

}  // namespace
}  // namespace wingmate::workshop
