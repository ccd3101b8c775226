// Made-up keyboard and window events, and pads that SDL takes for real.
#pragma once

#include <SDL.h>

#include <vector>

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

/// Plugged in for as long as it lives. SDL has no mapping for an arcade stick.
class VirtualPad {
 public:
  std::vector<Uint16> rumbles;  ///< The heavy motor's strength, each time that it is set.

  explicit VirtualPad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                      Uint16 buttons = SDL_CONTROLLER_BUTTON_MAX) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = static_cast<Uint16>(type),
                                              .naxes = SDL_CONTROLLER_AXIS_MAX,
                                              .nbuttons = buttons,
                                              .nhats = 1,
                                              .userdata = this,
                                              .Rumble = [](void* self, Uint16 heavy, Uint16 /*light*/) {
                                                static_cast<VirtualPad*>(self)->rumbles.push_back(heavy);
                                                return 0;
                                              }};
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
  }
  VirtualPad(const VirtualPad&) = delete;
  ~VirtualPad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_))
        SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
  }

  void hold(int button, bool down = true) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
  }
  void push(int axis, double share) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
  }
  /// SDL takes an axis to rest where it is when the pad is opened, so call this before the game has seen it.
  void rest(int axis, double share) {
    push(axis, share);
    SDL_JoystickClose(joystick_);
    joystick_ = SDL_JoystickOpen(SDL_NumJoysticks() - 1);
  }
  void tilt_hat(Uint8 ways) { SDL_JoystickSetVirtualHat(joystick_, 0, ways); }

 private:
  SDL_Joystick* joystick_;
};

}  // namespace wingmate::app
