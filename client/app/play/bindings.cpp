#include "client/app/play/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <algorithm>

namespace wingmate::app {
namespace {

using platform::Control;
namespace joystick = platform::joystick;

/// Scancodes name places, so the keys lie together on any keyboard layout.
constexpr std::array<std::array<Control, kActions.size()>, kLayouts.size()> kUsualControls{{
    {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_Z,
     SDL_SCANCODE_LSHIFT, SDL_SCANCODE_X, SDL_SCANCODE_C, SDL_SCANCODE_P, SDL_SCANCODE_1, SDL_SCANCODE_2,
     SDL_SCANCODE_3},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
     SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
     SDL_CONTROLLER_BUTTON_B, platform::pad::kRightTrigger, SDL_CONTROLLER_BUTTON_START,
     SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {joystick::hat(0)[0], joystick::hat(0)[1], joystick::hat(0)[2], joystick::hat(0)[3], joystick::button(0),
     joystick::button(2), joystick::button(1), joystick::button(3), joystick::button(9), joystick::button(4),
     joystick::button(5), joystick::button(6)},
    {SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_C, SDL_SCANCODE_LSHIFT,
     SDL_SCANCODE_V, SDL_SCANCODE_B, SDL_SCANCODE_TAB, SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_3},
    {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_PERIOD,
     SDL_SCANCODE_RSHIFT, SDL_SCANCODE_SLASH, SDL_SCANCODE_COMMA, SDL_SCANCODE_P, SDL_SCANCODE_8,
     SDL_SCANCODE_9, SDL_SCANCODE_0},
}};

constexpr auto kReservedKeys = std::to_array<Control>(
    {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F3, SDL_SCANCODE_F11, SDL_SCANCODE_F12, SDL_SCANCODE_PRINTSCREEN});

bool used_together(Layout a, Layout b) { return a == b || std::min(a, b) >= Layout::LeftHalf; }

}  // namespace

bool can_bind(Layout layout, Control control) {
  const platform::Device device = spec_of(layout).device;
  const bool belongs = device == platform::kKeyboard ? std::ranges::count(kReservedKeys, control) == 0
                                                     : pad_layout_of(control) == layout;
  return belongs && !platform::control_name(device, control).empty();
}

Bindings::Bindings() : controls_(kUsualControls) {}

std::optional<Action> Bindings::action(Layout layout, Control control) const {
  const auto index_in = [&](const auto& controls) -> std::optional<Action> {
    const auto found = std::ranges::find(controls, control);
    if (found == controls.end()) return std::nullopt;
    return static_cast<Action>(found - controls.begin());
  };
  const std::optional<Action> bound = index_in(controls_[static_cast<std::size_t>(layout)]);
  if (bound || spec_of(layout).device == platform::kKeyboard) return bound;
  for (const platform::FourWays& ways : {platform::pad::kStick, joystick::kStick, joystick::hat(0)}) {
    if (const std::optional<Action> way = index_in(ways)) return way;
  }
  return std::nullopt;
}

void Bindings::bind(Layout layout, Action action, Control control) {
  Control& slot = controls_[static_cast<std::size_t>(layout)][static_cast<std::size_t>(action)];
  const Control old = slot;
  for (std::size_t other = 0; other < kLayouts.size(); ++other) {
    if (used_together(layout, static_cast<Layout>(other)))
      std::ranges::replace(controls_[other], control, old);
  }
  slot = control;
}

void Bindings::reset(Layout layout) {
  for (std::size_t action = 0; action < kActions.size(); ++action)
    bind(layout, static_cast<Action>(action), kUsualControls[static_cast<std::size_t>(layout)][action]);
}

}  // namespace wingmate::app
