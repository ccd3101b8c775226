// The keyboard and the gamepads, as one stream of presses and releases.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "shared/core/vec2.hpp"

union SDL_Event;

namespace wingmate::platform {

/// The keyboard, or a gamepad's slot from 0. A pad keeps its slot for as long as it is plugged in.
using Device = int;
inline constexpr Device kKeyboard = -1;

/// A key's place on the keyboard (its scancode), or a gamepad's button.
using Control = int;

/// A gamepad's triggers and left stick count as buttons too.
namespace pad {
inline constexpr Control kLeftTrigger = 100;
inline constexpr Control kRightTrigger = 101;
/// Up, down, left and right.
inline constexpr std::array<Control, 4> kStick{102, 103, 104, 105};
}  // namespace pad

struct Stroke {
  Device device = kKeyboard;
  Control control = 0;
  bool down = true;

  [[nodiscard]] bool is_key(Control key) const { return device == kKeyboard && control == key; }
  bool operator==(const Stroke&) const = default;
};

/// The name of a control in a file, which no keyboard layout changes. Empty if it cannot be bound.
[[nodiscard]] std::string control_name(Device device, Control control);
[[nodiscard]] std::optional<Control> control_named(Device device, const std::string& name);
/// What is printed on it, in the player's keyboard layout.
[[nodiscard]] std::string control_label(Device device, Control control);

class Devices {
 public:
  /// Without gamepad support on this system, the keyboard still works.
  Devices();
  Devices(const Devices&) = delete;
  ~Devices();

  /// Losing the focus, or a pad, releases all that was held on it. A key's auto-repeat gives nothing.
  [[nodiscard]] std::vector<Stroke> handle(const SDL_Event& event);

  [[nodiscard]] const std::set<std::pair<Device, Control>>& held() const { return held_; }
  /// The slots that have a pad in them.
  [[nodiscard]] std::vector<Device> pads() const;

 private:
  struct Pad;

  void set(Device device, Control control, bool down);
  void release(Device device);
  void plug_in(int index);
  void move_axis(Device slot, int axis, float share);
  [[nodiscard]] std::optional<Device> slot_of(int instance) const;

  bool started_;
  std::vector<Pad> pads_;
  std::set<std::pair<Device, Control>> held_;
  std::vector<Stroke> strokes_;
};

}  // namespace wingmate::platform
