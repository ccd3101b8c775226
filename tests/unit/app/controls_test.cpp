#include <gmock/gmock.h>

#include "client/app/play/draft_input.hpp"
#include "client/app/play/player_input.hpp"
#include "client/app/widgets/gestures.hpp"
#include "tests/unit/app/events.hpp"

namespace wingmate::app {
namespace {

namespace button = sim::button;

class Controls : public testing::Test {
 protected:
  Controls() { SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); }

  void feed(const SDL_Event& event) {
    for (const platform::Stroke& stroke : devices.handle(event)) {
      for (PlayerInput& input : inputs) {
        const std::optional<Action> action = input.action_of(stroke, bindings);
        if (action && stroke.down) input.press(spec_of(*action).button);
      }
    }
  }

  void pump() {
    for (int pass = 0; pass < 2; ++pass) {
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) feed(event);
    }
  }

  sim::Buttons tick(Seat person = 0) {
    pump();
    return inputs[person].take(devices, settings);
  }

  /// What stays down once the presses have been spent.
  sim::Buttons held(Seat person = 0) {
    tick(person);
    return tick(person);
  }

  void share(Sharing sharing) {
    pump();
    for (const Seat person : kSeats)
      inputs[person].assigned = assign_devices(sharing, devices.pads())[person];
  }

  platform::Devices devices;
  Settings settings;
  Bindings& bindings = settings.bindings;
  PerSeat<PlayerInput> inputs;
};

TEST_F(Controls, ATapShorterThanAFrameCountsForOneTick) {
  for (const SDL_Scancode key : {SDL_SCANCODE_X, SDL_SCANCODE_LEFT}) {
    feed(key_event(key, true));
    feed(key_event(key, false));
  }
  EXPECT_EQ(tick(), button::kBomb | button::kLeft);
  EXPECT_EQ(tick(), 0);
}

TEST_F(Controls, AHeldBombKeySpendsOneBomb) {
  SDL_Event press = key_event(SDL_SCANCODE_X, true);
  feed(press);
  EXPECT_EQ(tick(), button::kBomb);
  press.key.repeat = 1;
  feed(press);
  EXPECT_EQ(tick(), 0);
}

TEST_F(Controls, KeysKeepTheirPlacesOnAzerty) {
  SDL_Event bottom_left = key_event(SDL_SCANCODE_Z, true);
  bottom_left.key.keysym.sym = SDLK_w;
  SDL_Event top_row = key_event(SDL_SCANCODE_W, true);
  top_row.key.keysym.sym = SDLK_z;
  feed(top_row);
  EXPECT_EQ(tick(), 0);
  feed(bottom_left);
  EXPECT_EQ(tick(), button::kFire);
}

TEST_F(Controls, NoKeySticksWhenTheWindowLosesFocus) {
  feed(key_event(SDL_SCANCODE_LEFT, true));
  ASSERT_EQ(held(), button::kLeft);
  feed(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  EXPECT_EQ(tick(), 0);
}

TEST_F(Controls, APadWorksOncePluggedInAndLetsGoWhenPulledOut) {
  for (int time = 0; time < 2; ++time) {
    {
      VirtualPad pad;
      pump();
      pad.hold(SDL_CONTROLLER_BUTTON_A);
      EXPECT_EQ(held(), button::kFire);
    }
    EXPECT_EQ(tick(), 0);
  }
}

TEST_F(Controls, AStickHasADeadZoneAndEightEqualDirections) {
  VirtualPad pad;
  pump();
  const auto lean = [&](double x, double y) {
    pad.push(SDL_CONTROLLER_AXIS_LEFTX, x);
    pad.push(SDL_CONTROLLER_AXIS_LEFTY, y);
    return held();
  };
  EXPECT_EQ(lean(0.2, -0.2), 0);
  EXPECT_EQ(lean(0.95, -0.25), button::kRight);
  EXPECT_EQ(lean(-0.4, 0.4), button::kLeft | button::kDown);
  EXPECT_EQ(lean(0, 0), 0);
  devices.set_dead_zone(10);
  EXPECT_EQ(lean(0.2, -0.2), button::kRight | button::kUp);
  devices.set_dead_zone(80);
  EXPECT_EQ(lean(-0.7, 0), 0);
}

TEST_F(Controls, AJoystickWithNoMappingFliesByItsHatOrItsAxes) {
  VirtualPad stick(SDL_JOYSTICK_TYPE_ARCADE_STICK);
  pump();
  ASSERT_TRUE(devices.is_joystick(0));
  stick.hold(0);
  stick.tilt_hat(SDL_HAT_LEFTUP);
  EXPECT_EQ(held(), button::kFire | button::kLeft | button::kUp);
  stick.tilt_hat(SDL_HAT_CENTERED);
  stick.push(0, 1);
  stick.push(1, 1);
  EXPECT_EQ(held(), button::kFire | button::kRight | button::kDown);
}

TEST_F(Controls, AGamepadsButtonIsNotAlsoAJoysticks) {
  VirtualPad pad;
  pump();
  pad.hold(SDL_CONTROLLER_BUTTON_X);
  pump();
  EXPECT_EQ(devices.held().size(), 1);
}

TEST_F(Controls, AJoysticksTriggerIsNotHeldWhileItRestsAtOneEnd) {
  VirtualPad stick(SDL_JOYSTICK_TYPE_ARCADE_STICK);
  stick.rest(2, -1);
  pump();
  bindings.bind(Layout::Joystick, Action::Focus, platform::joystick::axis(2, true));
  stick.push(2, -0.9);
  pump();
  EXPECT_THAT(devices.held(), testing::IsEmpty());
  stick.push(2, 0.5);
  EXPECT_EQ(held(), button::kFocus);
  stick.push(2, -1);
  pump();
  EXPECT_THAT(devices.held(), testing::IsEmpty());
}

TEST_F(Controls, ASensorWithNoButtonsIsNoPad) {
  const VirtualPad sensor(SDL_JOYSTICK_TYPE_UNKNOWN, 0);
  pump();
  EXPECT_THAT(devices.pads(), testing::IsEmpty());
}

TEST_F(Controls, EachControlOfAJoystickHasANameOfItsOwnAndBindsOnlyThere) {
  namespace joystick = platform::joystick;
  for (const auto& [control, name] : {std::pair{joystick::button(0), "Button 1"},
                                      {joystick::button(255), "Button 256"},
                                      {joystick::axis(0, false), "Axis 1-"},
                                      {joystick::axis(255, true), "Axis 256+"},
                                      {joystick::hat(0)[0], "Hat 1 up"},
                                      {joystick::hat(255)[3], "Hat 256 right"}}) {
    EXPECT_EQ(platform::control_name(0, control), name);
    EXPECT_EQ(platform::control_named(0, name), control);
    EXPECT_TRUE(can_bind(Layout::Joystick, control));
    EXPECT_FALSE(can_bind(Layout::Gamepad, control));
  }
  EXPECT_FALSE(can_bind(Layout::Joystick, SDL_CONTROLLER_BUTTON_A));
}

TEST_F(Controls, OppositeKeysCancelOrTheLastOrTheFirstWins) {
  constexpr sim::Buttons kAll = button::kLeft | button::kRight | button::kUp | button::kDown;
  for (const SDL_Scancode key : {SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP})
    feed(key_event(key, true));
  EXPECT_EQ(held(), kAll);
  settings.opposite_keys = Opposites::First;
  EXPECT_EQ(held(), button::kLeft | button::kDown);
  settings.opposite_keys = Opposites::Last;
  EXPECT_EQ(held(), button::kRight | button::kUp);
  feed(key_event(SDL_SCANCODE_RIGHT, false));
  EXPECT_EQ(held(), button::kLeft | button::kUp);
}

TEST_F(Controls, TwoPlayersAtOneKeyboardEachHaveTheirHalf) {
  share(Sharing::OneKeyboard);
  feed(key_event(SDL_SCANCODE_A, true));
  feed(key_event(SDL_SCANCODE_RIGHT, true));
  EXPECT_EQ(held(0), button::kLeft);
  EXPECT_EQ(held(1), button::kRight);
}

TEST_F(Controls, InADraftFirePicksForItsOwnPlayerAndEnterForTheFirst) {
  share(Sharing::OneKeyboard);
  for (const auto& [key, picker] :
       {std::pair<SDL_Scancode, Seat>{SDL_SCANCODE_PERIOD, 1}, {SDL_SCANCODE_RETURN, 0}}) {
    pick_card(inputs, gesture_of({platform::kKeyboard, key}, bindings), bindings, {}, {});
    EXPECT_EQ(tick(picker), button::kConfirm);
    EXPECT_EQ(tick(partner_of(picker)), 0);
  }
}

TEST_F(Controls, APadThatIsPulledOutAndPutBackReturnsToItsPlayer) {
  std::optional<VirtualPad> first(std::in_place);
  VirtualPad second;
  share(Sharing::TwoPads);
  first.reset();
  pump();
  second.hold(SDL_CONTROLLER_BUTTON_DPAD_UP);
  EXPECT_EQ(held(0), 0);
  first.emplace();
  pump();
  first->hold(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  EXPECT_EQ(held(0), button::kDown);
  EXPECT_EQ(held(1), button::kUp);
}

TEST_F(Controls, BindingATakenKeySwapsTheTwoEvenAcrossASharedKeyboard) {
  bindings.bind(Layout::Keyboard, Action::Fire, SDL_SCANCODE_X);
  EXPECT_EQ(bindings.control(Layout::Keyboard, Action::Bomb), SDL_SCANCODE_Z);
  bindings.bind(Layout::LeftHalf, Action::Up, SDL_SCANCODE_UP);
  EXPECT_EQ(bindings.control(Layout::RightHalf, Action::Up), SDL_SCANCODE_W);
  EXPECT_EQ(bindings.control(Layout::Keyboard, Action::Up), SDL_SCANCODE_UP);
}

TEST_F(Controls, NoRebindingLocksAPlayerOutOfTheMenus) {
  bindings.bind(Layout::Keyboard, Action::Fire, SDL_SCANCODE_UP);
  bindings.bind(Layout::Keyboard, Action::Left, SDL_SCANCODE_RETURN);
  EXPECT_EQ(gesture_of({platform::kKeyboard, SDL_SCANCODE_UP}, bindings).command, Command::Up);
  EXPECT_EQ(gesture_of({platform::kKeyboard, SDL_SCANCODE_RETURN}, bindings).command, Command::Accept);
  EXPECT_FALSE(can_bind(Layout::Keyboard, SDL_SCANCODE_ESCAPE));
}

TEST_F(Controls, AHeldDirectionRepeatsInMenusUntilItIsLetGo) {
  const Time start;
  Repeater repeater;
  feed(key_event(SDL_SCANCODE_DOWN, true));
  repeater.press(gesture_of({platform::kKeyboard, SDL_SCANCODE_DOWN}, bindings), start);
  EXPECT_FALSE(repeater.poll(devices, start + std::chrono::milliseconds(100)));
  EXPECT_EQ(repeater.poll(devices, start + std::chrono::seconds(1)).value_or(Gesture{}).command,
            Command::Down);
  feed(key_event(SDL_SCANCODE_DOWN, false));
  EXPECT_FALSE(repeater.poll(devices, start + std::chrono::seconds(2)));
}

}  // namespace
}  // namespace wingmate::app
