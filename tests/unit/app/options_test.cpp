// The settings screens, and typing.
#include <gmock/gmock.h>

#include "tests/unit/app/game.hpp"

namespace wingmate::app {
namespace {

TEST_F(Game, AReboundKeyIsSavedAndFliesTheShip) {
  for (const char* label : {"Settings", "Controls", "Keyboard", "Up"}) choose(label);
  press(SDL_SCANCODE_F3);
  EXPECT_EQ(top().name(), "Rebind Up");
  press(SDL_SCANCODE_I);
  EXPECT_EQ(Profile().settings->bindings.control(Layout::Keyboard, Action::Up), SDL_SCANCODE_I);
  const Match& match = fly();
  app->handle(key_event(SDL_SCANCODE_I, true), Clock::now());
  EXPECT_TRUE(until([&] { return scene(match).ships[0].position.y < 550; }));
}

TEST_F(Game, AnArcadeStickAloneRebindsItselfInTheMenuAndFlies) {
  VirtualPad stick(SDL_JOYSTICK_TYPE_ARCADE_STICK);
  frame();
  const auto tap = [&](int button) {
    for (const bool down : {true, false}) {
      stick.hold(button, down);
      frame();
    }
  };
  for (const char* label : {"Settings", "Controls", "Arcade stick or other joystick", "Up"}) {
    for (int tries = 0; tries < 100 && menu().focus() != label; ++tries) {
      stick.tilt_hat(tries % 2 == 0 ? SDL_HAT_DOWN : SDL_HAT_CENTERED);
      frame();
    }
    stick.tilt_hat(SDL_HAT_CENTERED);
    tap(0);
  }
  ASSERT_EQ(top().name(), "Rebind Up");
  tap(12);
  EXPECT_EQ(Profile().settings->bindings.label(Layout::Joystick, Action::Up), "Button 13");
  tap(1);
  EXPECT_EQ(top().name(), "Controls");
  const Match& match = fly();
  stick.hold(12);
  EXPECT_TRUE(until([&] { return scene(match).ships[0].position.y < 550; }));
}

TEST_F(Game, TheMouseAloneChangesASettingAndTypesAName) {
  app->draw();
  int y = 200;
  while (y < 640 && menu().focus() != "Settings") {
    y += 10;
    SDL_Event hover{};
    hover.motion = {.type = SDL_MOUSEMOTION, .x = 100 * kScale, .y = y * kScale, .xrel = 1};
    app->handle(hover, Clock::now());
  }
  click(100, y);
  ASSERT_EQ(top().name(), "Settings");
  click(250, 148);
  EXPECT_EQ(profile->settings->music_volume, Settings{}.music_volume - 10);
  click(100, 84);
  ASSERT_EQ(top().name(), "Your name");
  click(50, 206);
  click(50, 350);
  EXPECT_EQ(profile->settings->name, "Pilot1");
  click(600, 300, SDL_BUTTON_RIGHT);
  EXPECT_EQ(top().name(), "");
}

TEST_F(Game, CtrlVPastesOnALayoutThatHasNoV) {
  for (const char* label : {"Settings", "Name"}) choose(label);
  SDL_SetClipboardText("ка");
  SDL_Event paste = key_event(SDL_SCANCODE_V, true);
  paste.key.keysym = {SDL_SCANCODE_V, U'м', KMOD_LCTRL};
  app->handle(paste, Clock::now());
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(profile->settings->name, "Pilotка");
}

TEST_F(Game, TextThatIsBeingComposedShowsAndItsKeysAreTheInputMethods) {
  for (const char* label : {"Settings", "Name"}) choose(label);
  const Time now = Clock::now();
  const auto box = [&] {
    app->update(now);
    app->draw();
    return platform::cropped(window.capture(), {0, 100 * kScale, 400 * kScale, 140 * kScale}).pixels;
  };
  const auto plain = box();
  app->handle({.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup("さくらさくらさくらさくら")}},
              now);
  EXPECT_FALSE(box() == plain);
  for (const SDL_Scancode key : {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN})
    press(key);
  app->handle({.edit = {.type = SDL_TEXTEDITING}}, now);
  EXPECT_TRUE(box() == plain);
  app->handle({.edit = {.type = SDL_TEXTEDITING, .text = {"さくら"}}}, now);
  app->handle({.text = {.type = SDL_TEXTINPUT, .text = {"桜"}}}, now);
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(profile->settings->name, "Pilot桜");
}

TEST_F(Game, ThePictureTurnsFromTheMenu) {
  for (const char* label : {"Settings", "Picture", "Turn the picture"}) choose(label);
  app->draw();
  EXPECT_GT(window.canvas_size().y, window.canvas_size().x);
  EXPECT_EQ(Profile().settings->turn, platform::Turn::Left);
}

TEST_F(Game, F11FillsTheScreenEvenIfTheWindowOpenedSmallAgainstTheSetting) {
  app->context().set(&Settings::fullscreen, true);
  app.emplace(window, *profile, campaign(), false);
  press(SDL_SCANCODE_F11);
  EXPECT_TRUE(window.fullscreen());
  press(SDL_SCANCODE_F11);
  EXPECT_FALSE(window.fullscreen());
  EXPECT_FALSE(profile->settings->fullscreen);
}

}  // namespace
}  // namespace wingmate::app
