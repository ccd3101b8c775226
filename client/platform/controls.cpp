#include "client/platform/controls.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "shared/core/text.hpp"

namespace wingmate::platform {
namespace {

struct PadControl {
  Control control;
  std::string_view label;
};

constexpr auto kPadControls = std::to_array<PadControl>({
    {SDL_CONTROLLER_BUTTON_A, "A"},
    {SDL_CONTROLLER_BUTTON_B, "B"},
    {SDL_CONTROLLER_BUTTON_X, "X"},
    {SDL_CONTROLLER_BUTTON_Y, "Y"},
    {SDL_CONTROLLER_BUTTON_BACK, "Back"},
    {SDL_CONTROLLER_BUTTON_START, "Start"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, "Left stick click"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "Right stick click"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, "D-pad up"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "D-pad down"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "D-pad left"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "D-pad right"},
    {SDL_CONTROLLER_BUTTON_PADDLE1, "Paddle 1"},
    {SDL_CONTROLLER_BUTTON_PADDLE2, "Paddle 2"},
    {SDL_CONTROLLER_BUTTON_PADDLE3, "Paddle 3"},
    {SDL_CONTROLLER_BUTTON_PADDLE4, "Paddle 4"},
    {pad::kLeftTrigger, "LT"},
    {pad::kRightTrigger, "RT"},
});

/// Numbered from 1, as on a stick's own panel.
std::string joystick_name(Control control) {
  constexpr std::array kWays{"up", "down", "left", "right"};
  if (const int hats = control - joystick::hat(0)[0]; hats >= 0)
    return fmt::format("Hat {} {}", hats / 4 + 1, kWays[hats % 4]);
  if (const int axes = control - joystick::axis(0, false); axes >= 0)
    return fmt::format("Axis {}{}", axes / 2 + 1, axes % 2 == 0 ? '-' : '+');
  return fmt::format("Button {}", control - joystick::button(0) + 1);
}

}  // namespace

std::string control_name(Device device, Control control) {
  if (device == kKeyboard) {
    const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(control));
    return SDL_GetScancodeFromName(name) == control ? name : "";
  }
  if (joystick::has(control)) return joystick_name(control);
  for (const PadControl& known : kPadControls) {
    if (known.control == control) return std::string(known.label);
  }
  return {};
}

std::optional<Control> control_named(Device device, const std::string& name) {
  if (device == kKeyboard) {
    const SDL_Scancode key = SDL_GetScancodeFromName(name.c_str());
    return key == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional<Control>(key);
  }
  const std::string wanted = lowercase(name);
  for (const PadControl& known : kPadControls) {
    if (lowercase(known.label) == wanted) return known.control;
  }
  for (Control control = joystick::button(0); joystick::has(control); ++control) {
    if (lowercase(joystick_name(control)) == wanted) return control;
  }
  return std::nullopt;
}

std::string control_label(Device device, Control control) {
  if (device != kKeyboard) return control_name(device, control);
  const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control)));
  return label.empty() ? control_name(device, control) : label;
}

}  // namespace wingmate::platform
