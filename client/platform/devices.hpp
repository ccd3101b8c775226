// The keyboard and the pads, as one stream of presses and releases. A pad is a gamepad or any other joystick.
#pragma once

#include <chrono>
#include <set>
#include <vector>

#include "client/platform/controls.hpp"
#include "shared/core/vec2.hpp"

union SDL_Event;

namespace wingmate::platform {

/// How far a stick must lean before it counts, in percent.
inline constexpr int kUsualDeadZone = 35;

struct Rumble {
  float heavy = 0;  ///< The strength of each motor, from 0 to 1.
  float light = 0;
  std::chrono::milliseconds lasts{};
};

struct Stroke {
  Device device = kKeyboard;
  Control control = 0;
  bool down = true;

  [[nodiscard]] bool is_key(Control key) const { return device == kKeyboard && control == key; }
  bool operator==(const Stroke&) const = default;
};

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
  /// Whether the pad in this slot gives the controls of `joystick`.
  [[nodiscard]] bool is_joystick(Device slot) const;

  void set_dead_zone(int percent) { dead_zone_ = static_cast<float>(percent) / 100; }
  /// Nothing happens on a device that has no motors.
  void rumble(Device device, const Rumble& rumble);

 private:
  struct Pad;

  void set(Device device, Control control, bool down);
  void release(Device device);
  void plug_in(int index);
  void press_stick(Device slot, const FourWays& ways);
  void move_gamepad_axis(Device slot, int axis, float share);
  void move_joystick_axis(Device slot, int axis, float share);
  void handle_gamepad(const SDL_Event& event);
  void handle_joystick(const SDL_Event& event);
  /// Below 1 while the control is held.
  [[nodiscard]] float threshold_share(Device slot, Control control) const;
  [[nodiscard]] std::optional<Device> slot_of(int instance) const;

  bool started_;
  float dead_zone_ = kUsualDeadZone / 100.F;
  std::vector<Pad> pads_;
  std::set<std::pair<Device, Control>> held_;
  std::vector<Stroke> strokes_;
};

}  // namespace wingmate::platform
