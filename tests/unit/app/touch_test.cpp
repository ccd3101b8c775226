#include <SDL_events.h>
#include <gtest/gtest.h>

#include "client/app/play/drag.hpp"
#include "client/app/widgets/fingers.hpp"
#include "client/app/widgets/menu.hpp"
#include "shared/sim/ships.hpp"

namespace wingmate::app {
namespace {

constexpr Vec2 kDragStart{240, 400};

Vec2 after_two_seconds(Drag& drag, Vec2 ship, sim::Buttons held = 0) {
  for (int tick = 0; tick < 2 * kTicksPerSecond; ++tick)
    ship = sim::fly(ship, drag.take(held) | held, drag.speeds);
  return ship;
}

TEST(Drag, TheShipGoesAsFarAsTheFingerAndComesToRest) {
  for (const sim::Buttons held : {sim::Buttons{}, sim::button::kFocus}) {
    for (const Vec2 by : {Vec2{100, 0}, Vec2{-37, 81}, Vec2{3, -150}, Vec2{-2, -2}}) {
      Drag drag;
      drag.touch(1);
      drag.move(1, by);
      EXPECT_LT(length(after_two_seconds(drag, kDragStart, held) - kDragStart - by), content::Speeds{}.free);
      EXPECT_EQ(drag.take(held), sim::button::kFire);
    }
  }
}

TEST(Drag, PushingAgainstAnEdgeLeavesNoDebt) {
  Drag drag;
  drag.touch(1);
  drag.move(1, {-150, 0});
  const Vec2 at_edge = after_two_seconds(drag, {30, 400});
  drag.move(1, {50, 0});
  EXPECT_NEAR(after_two_seconds(drag, at_edge).x, at_edge.x + 50, content::Speeds{}.free);
}

TEST(Drag, OnlyTheNewestFingerSteersAndLiftingItStopsTheShip) {
  Drag drag;
  drag.touch(1);
  drag.touch(2);
  drag.move(1, {-100, 0});
  drag.move(2, {100, 0});
  drag.lift(1);
  EXPECT_EQ(drag.take(0), sim::button::kRight | sim::button::kFire);
  drag.lift(2);
  EXPECT_EQ(drag.take(0), 0);
}

TEST(PhoneMenu, RowsAreAsTallAsAFingerAndUseTheWholeScreen) {
  for (const bool for_fingers : {false, true}) {
    platform::Window window = platform::Window::open({.scale = 1,
                                                      .size = {360, 720},
                                                      .for_fingers = for_fingers,
                                                      .display = platform::Display::Offscreen})
                                  .value();
    const view::Canvas& canvas = window.begin_frame();
    EXPECT_FLOAT_EQ(row_height(canvas) * canvas.scale(), for_fingers ? 44 : 24);
    EXPECT_EQ(menu_column(canvas).height > kFieldHeight, for_fingers);
  }
}

class MenuFinger : public testing::Test {
 protected:
  Gesture at(SDL_EventType type, float y, int ms) {
    const SDL_Event event{.tfinger = {.type = type, .x = 0.5F, .y = y}};
    return fingers.gesture(event, {480, 640}, Time{} + std::chrono::milliseconds(ms)).value_or(Gesture{});
  }

  Fingers fingers;
};

TEST_F(MenuFinger, ATapChoosesWhereItBeganOnceItLifts) {
  EXPECT_EQ(at(SDL_FINGERDOWN, 0.5F, 0).command, Command::None);
  const Gesture tap = at(SDL_FINGERUP, 0.51F, 80);
  EXPECT_EQ(tap.command, Command::Accept);
  EXPECT_EQ(tap.pointer, (Vec2{240, 320}));
}

TEST_F(MenuFinger, ASwipeMovesTheFocusAndChoosesNothing) {
  at(SDL_FINGERDOWN, 0.5F, 0);
  EXPECT_EQ(at(SDL_FINGERMOTION, 0.4F, 40).command, Command::Down);
  EXPECT_EQ(at(SDL_FINGERMOTION, 0.5F, 60).command, Command::Up);
  EXPECT_EQ(at(SDL_FINGERUP, 0.5F, 80).command, Command::None);
}

TEST_F(MenuFinger, AFingerThatHasRestedChoosesNothing) {
  at(SDL_FINGERDOWN, 0.5F, 0);
  EXPECT_EQ(at(SDL_FINGERUP, 0.5F, 3000).command, Command::None);
}

}  // namespace
}  // namespace wingmate::app
