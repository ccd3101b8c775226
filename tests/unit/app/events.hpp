// Made-up keyboard and window events, and a gamepad that SDL takes for real.
#pragma once

#include <SDL.h>

namespace wingmate::app {

inline SDL_Event key_event(SDL_Scancode place, bool down) {
  SDL_Event event{.type = down ? SDL_KEYDOWN : SDL_KEYUP};
  event.key.keysym = {place, SDL_GetKeyFromScancode(place)};
  return event;
}

inline SDL_Event window_event(SDL_WindowEventID change) {
  SDL_Event event{.type = SDL_WINDOWEVENT};
  event.window.event = change;
  return event;
}

/// Plugged in for as long as it lives.
class VirtualPad {
 public:
  VirtualPad() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  }
  VirtualPad(const VirtualPad&) = delete;
  ~VirtualPad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_))
        SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
  }

  void hold(SDL_GameControllerButton button, bool down = true) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
  }
  void push(SDL_GameControllerAxis axis, double share) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
  }

 private:
  SDL_Joystick* joystick_;
};

}  // namespace wingmate::app
