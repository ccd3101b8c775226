// The keys, buttons and directions that a player can press, and their names.
#pragma once

#include <array>
#include <optional>
#include <string>

namespace wingmate::platform {

/// The keyboard, or a pad's slot from 0. A pad keeps its slot for as long as it is plugged in.
using Device = int;
inline constexpr Device kKeyboard = -1;

/// A key's place on the keyboard (its scancode), or a button of a pad.
using Control = int;

/// Up, down, left and right.
using FourWays = std::array<Control, 4>;

/// A gamepad's triggers and left stick count as buttons too.
namespace pad {
inline constexpr Control kLeftTrigger = 100;
inline constexpr Control kRightTrigger = 101;
inline constexpr FourWays kStick{102, 103, 104, 105};
}  // namespace pad

/// A pad that SDL has no mapping for, such as an arcade stick. Its controls have only numbers, from 0 to 255.
namespace joystick {
inline constexpr int kNumbers = 256;

constexpr Control button(int number) { return 1000 + number; }
constexpr Control axis(int number, bool positive) {
  return button(kNumbers) + 2 * number + (positive ? 1 : 0);
}
constexpr FourWays hat(int number) {
  const Control up = axis(kNumbers, false) + 4 * number;
  return {up, up + 1, up + 2, up + 3};
}
constexpr bool has(Control control) { return control >= button(0) && control < hat(kNumbers)[0]; }

inline constexpr FourWays kStick{axis(1, false), axis(1, true), axis(0, false), axis(0, true)};
}  // namespace joystick

/// The name of a control in a file, which no keyboard layout changes. Empty if it cannot be bound.
[[nodiscard]] std::string control_name(Device device, Control control);
[[nodiscard]] std::optional<Control> control_named(Device device, const std::string& name);
/// What is printed on it, in the player's keyboard layout.
[[nodiscard]] std::string control_label(Device device, Control control);

}  // namespace wingmate::platform
