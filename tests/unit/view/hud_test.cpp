// What the HUD and the notes show, where they go in each window, and what the settings hide or fade.
#include <gtest/gtest.h>

#include "tests/unit/view/studio.hpp"

namespace wingmate::view {
namespace {

constexpr Vec2 kSixteenToNineOnItsSide{kFieldWidth, 854};
constexpr picture::Banners::Line kBossLine{
    "Big", "You have come a long way, and through a great deal, only to be turned back here.", {50, 100}};

struct HudView : testing::Test {
  Studio studio;
  Picture shown;

  HudView() {
    studio.play(kSecondAttack, sim::kBossEntryTicks + 150);
    shown = studio.picture(studio.scene);
    shown.banners = {};
  }

  int field_pixels_covered(Vec2 size, const HudInfo& info) {
    platform::Window window = open_window(size);
    const int top = static_cast<int>(size.y - kFieldHeight) / 2;
    const platform::PixelBox field{0, top, 480, top + 640};
    return Change(cropped(studio.field(window, shown), field),
                  cropped(studio.whole(window, shown, info), field))
        .count;
  }
};

TEST_F(HudView, ATallWindowsHudKeepsOffTheField) {
  ASSERT_TRUE(shown.hud.boss);
  EXPECT_GT(field_pixels_covered({kFieldWidth, kFieldHeight}, {}), 1000);
  EXPECT_EQ(field_pixels_covered({kFieldWidth, 768}, {}), 0);
  shown.banners.line = kBossLine;
  EXPECT_EQ(field_pixels_covered(kSixteenToNineOnItsSide, {.link = {{.interrupted = true}}}), 0);
  shown.gauntlet.emplace();
  EXPECT_EQ(field_pixels_covered(kSixteenToNineOnItsSide, {}), 0);
}

TEST_F(HudView, FpsAndPingCanEachBeHidden) {
  for (const Vec2 size : {platform::kUsualWindowSize, kSixteenToNineOnItsSide}) {
    platform::Window window = open_window(size);
    for (const bool fps : {false, true}) {
      studio.options = {.show_fps = fps, .show_ping = !fps};
      const Bitmap before = studio.whole(window, shown, {.link = {{.ping_ms = 10}}, .fps = 10});
      const auto shows = [&](const HudInfo& info) {
        return Change(before, studio.whole(window, shown, info)).count > 0;
      };
      EXPECT_EQ(shows({.link = {{.ping_ms = 10}}, .fps = 60}), fps);
      EXPECT_EQ(shows({.link = {{.ping_ms = 60}}, .fps = 10}), !fps);
    }
  }
}

TEST_F(HudView, EachOpacityFadesOnlyWhatItNames) {
  platform::Window window = open_window();
  shown.ships[1] = shown.ships[0];
  shown.ships[1].own = false;
  shown.ships[0].centre = {100, 500};
  shown.ships[1].centre = {380, 500};
  shown.beams = {{0, {100, 400}, 100, 10}, {1, {380, 400}, 100, 10}};
  const Bitmap before = studio.field(window, shown);
  studio.options = {.partner_opacity = 0.2F};
  const Change partner(before, studio.field(window, shown));
  EXPECT_GT(partner.box.left, 240);
  EXPECT_TRUE(partner.box.top < 400 && partner.box.bottom > 500);
  studio.options = {.shot_opacity = 0.2F};
  const Change shots(before, studio.field(window, shown));
  EXPECT_TRUE(shots.box.left < 100 && shots.box.right > 380 && shots.box.bottom < 450);
}

TEST(Hud, StandsBesideTheFieldInAWindowOfFourByThree) {
  platform::Window window = open_window({640, 480});
  const Canvas& canvas = window.begin_frame();
  const auto [left, right] = side_columns(canvas).value();
  EXPECT_GT(left.x, 0);
  EXPECT_LT(left.right(), field_area(canvas).x);
  EXPECT_LT(right.right(), canvas.bounds().right());
}

TEST(Notes, KeepOffTheFieldWhereTheWindowHasRoom) {
  for (const Vec2 size : {platform::kUsualWindowSize, Vec2{kFieldWidth, 1040}}) {
    platform::Window window = open_window(size);
    Studio studio;
    const Picture quiet = studio.picture(studio.scene);
    Picture spoken = quiet;
    spoken.banners.line = {"Big", "You have come a long way to be turned back.", {50, 100}};
    const Bitmap before = studio.whole(window, quiet);
    const Rect field = field_area(window.begin_frame());
    for (const Bitmap& after : {studio.whole(window, spoken),
                                studio.whole(window, quiet, {.lesson = Lesson{"A", "Words", {50, 100}}})}) {
      const Change note(before, after);
      EXPECT_GT(note.count, 1000);
      EXPECT_FALSE(field.contains(point(note.box.left, note.box.top)));
      EXPECT_FALSE(field.contains(point(note.box.right, note.box.bottom)));
    }
  }
}

TEST(Hud, ShowsEachOfTheTeamsFiguresInWideAndNarrowWindows) {
  for (const Vec2 size : {platform::kUsualWindowSize, Vec2{kFieldWidth, kFieldHeight}}) {
    platform::Window window = open_window(size);
    Studio studio;
    const Picture plain = studio.picture(studio.scene);
    const Bitmap before = studio.whole(window, plain);
    std::vector<Picture> changed(5, plain);
    changed[0].hud.team.score = 7;
    changed[1].hud.team.chain = 7;
    changed[2].hud.team.multiplier = 7;
    changed[3].hud.team.gauge = 0.5F;
    changed[4].hud.team.next_life = 7;
    for (const Picture& shown : changed) EXPECT_GT(Change(before, studio.whole(window, shown)).count, 0);
    EXPECT_GT(Change(before, studio.whole(window, plain, {.best_score = 7})).count, 0);
    EXPECT_EQ(Change(studio.whole(window, plain, {.link = {{.ping_ms = 10}}, .local = true}),
                     studio.whole(window, plain, {.link = {{.ping_ms = 90}}, .local = true}))
                  .count,
              0);
  }
}

}  // namespace
}  // namespace wingmate::view
