// Which key or button does what in flight.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "client/platform/devices.hpp"
#include "shared/sim/input.hpp"

namespace wingmate::app {

enum class Action : std::uint8_t {
  Up,
  Down,
  Left,
  Right,
  Fire,
  Focus,
  Bomb,
  Overdrive,
  Pause,
  Help,
  Bombing,
  Thanks
};

struct ActionSpec {
  std::string_view name;  ///< In the settings file.
  std::string_view label;
  sim::Buttons button;
};

inline constexpr auto kActions = std::to_array<ActionSpec>({
    {"up", "Up", sim::button::kUp},
    {"down", "Down", sim::button::kDown},
    {"left", "Left", sim::button::kLeft},
    {"right", "Right", sim::button::kRight},
    {"fire", "Fire", sim::button::kFire},
    {"focus", "Focus", sim::button::kFocus},
    {"bomb", "Bomb", sim::button::kBomb},
    {"overdrive", "Overdrive", sim::button::kOverdrive},
    {"pause", "Pause", sim::button::kPause},
    {"help", "Signal: help", sim::button::kSignalHelp},
    {"bombing", "Signal: bombing", sim::button::kSignalBombing},
    {"thanks", "Signal: thanks", sim::button::kSignalThanks},
});

/// What it does to hold left and right together, or up and down.
enum class Opposites : std::uint8_t { Cancel, Last, First };

/// One set of controls. Two players at one keyboard take a half each. A joystick is a pad with no mapping.
enum class Layout : std::uint8_t { Keyboard, Gamepad, Joystick, LeftHalf, RightHalf };

struct LayoutSpec {
  std::string_view name;  ///< In the settings file.
  std::string_view label;
  platform::Device device;  ///< Any pad stands for them all.
};

inline constexpr auto kLayouts = std::to_array<LayoutSpec>({
    {"keyboard", "Keyboard", platform::kKeyboard},
    {"gamepad", "Gamepad", 0},
    {"joystick", "Arcade stick or other joystick", 0},
    {"left_half", "Shared keyboard, player 1", platform::kKeyboard},
    {"right_half", "Shared keyboard, player 2", platform::kKeyboard},
});

constexpr const LayoutSpec& spec_of(Layout layout) { return kLayouts[static_cast<std::size_t>(layout)]; }
constexpr const ActionSpec& spec_of(Action action) { return kActions[static_cast<std::size_t>(action)]; }

/// The layout to which a control of a pad belongs.
constexpr Layout pad_layout_of(platform::Control control) {
  return platform::joystick::has(control) ? Layout::Joystick : Layout::Gamepad;
}

/// Esc, the function keys that the game uses, and a gamepad's stick keep their jobs.
[[nodiscard]] bool can_bind(Layout layout, platform::Control control);

class Bindings {
 public:
  /// The usual ones.
  Bindings();

  [[nodiscard]] platform::Control control(Layout layout, Action action) const {
    return controls_[static_cast<std::size_t>(layout)][static_cast<std::size_t>(action)];
  }
  [[nodiscard]] std::string label(Layout layout, Action action) const {
    return platform::control_label(spec_of(layout).device, control(layout, action));
  }
  /// A pad's stick, and a joystick's hat, steer unless they are bound to something else.
  [[nodiscard]] std::optional<Action> action(Layout layout, platform::Control control) const;

  /// Whatever had `control`, here or on the keyboard's other half, gets this action's old one.
  void bind(Layout layout, Action action, platform::Control control);
  void reset(Layout layout);

  bool operator==(const Bindings&) const = default;

 private:
  std::array<std::array<platform::Control, kActions.size()>, kLayouts.size()> controls_;
};

}  // namespace wingmate::app
