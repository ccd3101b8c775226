// The game with a virtual gamepad plugged in. SDL's virtual pads live inside one process, hence this program.
// Each line on standard input names a button to tap, and is echoed once the game has seen the tap.
#include <SDL.h>

#include <iostream>
#include <string>
#include <thread>

#include "client/app/program.hpp"

namespace {

void tap_buttons(SDL_Joystick* pad) {
  // A tap is lost until the game has opened the pad.
  while (SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(pad)) == nullptr) SDL_Delay(1);
  for (std::string name; std::getline(std::cin, name);) {
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name.c_str());
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(pad, button, state);
      while (SDL_JoystickGetButton(pad, button) != state) SDL_Delay(1);
    }
    std::cerr << "tapped " + name + '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) return 1;
  const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                              SDL_CONTROLLER_BUTTON_MAX, 0);
  std::thread(tap_buttons, SDL_JoystickOpen(index)).detach();
  std::_Exit(wingmate::app::run_program(argc, argv));  // The other thread may still be reading.
}
