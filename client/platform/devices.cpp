#include "client/platform/devices.hpp"

#include <SDL.h>

#include <utility>

#include "client/platform/owned.hpp"

namespace wingmate::platform {
namespace {

/// The sine of 22.5 degrees: it cuts the stick's circle into eight equal directions.
constexpr float kStickSector = 0.383F;
constexpr float kTriggerTravel = 0.3F;
constexpr float kAxisTravel = 0.5F;
/// What is held lets go a little later than it took hold, so that it never flutters at the edge.
constexpr float kHoldingOn = 0.8F;

/// In the order of `FourWays`.
constexpr std::array kHatBits{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};

float axis_share(Sint16 value) { return static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX; }

}  // namespace

struct Devices::Pad {
  Owned<SDL_Joystick, SDL_JoystickClose> handle;
  Owned<SDL_GameController, SDL_GameControllerClose> gamepad;  ///< Null if SDL has no mapping for it.
  SDL_JoystickID instance = -1;
  Vec2 stick;
};

Devices::Devices() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Devices::~Devices() {
  pads_.clear();
  if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Devices::set(Device device, Control control, bool down) {
  const bool changed = down ? held_.emplace(device, control).second : held_.erase({device, control}) > 0;
  if (changed) strokes_.push_back({device, control, down});
}

void Devices::release(Device device) {
  for (const auto& [owner, control] : std::set(held_)) {
    if (owner == device) set(device, control, false);
  }
}

std::optional<Device> Devices::slot_of(int instance) const {
  const auto found = std::ranges::find(pads_, instance, &Pad::instance);
  return found == pads_.end() ? std::nullopt : std::optional<Device>(found - pads_.begin());
}

std::vector<Device> Devices::pads() const {
  std::vector<Device> slots;
  for (Device slot = 0; slot < std::ssize(pads_); ++slot) {
    if (pads_[slot].handle) slots.push_back(slot);
  }
  return slots;
}

bool Devices::is_joystick(Device slot) const {
  return slot >= 0 && slot < std::ssize(pads_) && pads_[slot].handle && !pads_[slot].gamepad;
}

void Devices::rumble(Device device, const Rumble& rumble) {
  if (device < 0 || device >= std::ssize(pads_) || !pads_[device].handle) return;
  const auto strength = [](float share) { return static_cast<Uint16>(share * SDL_MAX_UINT16); };
  SDL_JoystickRumble(pads_[device].handle.get(), strength(rumble.heavy), strength(rumble.light),
                     static_cast<Uint32>(rumble.lasts.count()));
}

void Devices::plug_in(int index) {
  Pad pad{decltype(Pad::handle)(SDL_JoystickOpen(index)),
          decltype(Pad::gamepad)(SDL_IsGameController(index) == SDL_TRUE ? SDL_GameControllerOpen(index)
                                                                         : nullptr),
          SDL_JoystickGetDeviceInstanceID(index)};
  // A laptop's tilt sensor may pass for a joystick, but it has no buttons.
  if (!pad.handle || SDL_JoystickNumButtons(pad.handle.get()) <= 0 || slot_of(pad.instance)) return;
  const std::optional<Device> vacant = slot_of(Pad{}.instance);
  (vacant ? pads_[*vacant] : pads_.emplace_back()) = std::move(pad);
}

float Devices::threshold_share(Device slot, Control control) const {
  return held_.contains({slot, control}) ? kHoldingOn : 1;
}

void Devices::press_stick(Device slot, const FourWays& ways) {
  const Vec2 stick = pads_[slot].stick;
  const std::array leans{-stick.y, stick.y, -stick.x, stick.x};
  const float tilt = length(stick);
  for (std::size_t way = 0; way < leans.size(); ++way) {
    const float share = threshold_share(slot, ways[way]);
    set(slot, ways[way], tilt > dead_zone_ * share && leans[way] > tilt * kStickSector * share);
  }
}

void Devices::move_gamepad_axis(Device slot, int axis, float share) {
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    const Control trigger = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? pad::kLeftTrigger : pad::kRightTrigger;
    return set(slot, trigger, share > kTriggerTravel * threshold_share(slot, trigger));
  }
  if (axis == SDL_CONTROLLER_AXIS_LEFTX) pads_[slot].stick.x = share;
  if (axis == SDL_CONTROLLER_AXIS_LEFTY) pads_[slot].stick.y = share;
  press_stick(slot, pad::kStick);
}

void Devices::move_joystick_axis(Device slot, int axis, float share) {
  Pad& pad = pads_[slot];
  if (axis < 2) {
    (axis == 0 ? pad.stick.x : pad.stick.y) = share;
    return press_stick(slot, joystick::kStick);
  }
  // A trigger or a throttle rests at one end of its axis.
  Sint16 rest = 0;
  SDL_JoystickGetAxisInitialState(pad.handle.get(), axis, &rest);
  const float moved = share - axis_share(rest);
  for (const bool positive : {false, true}) {
    const Control control = joystick::axis(axis, positive);
    set(slot, control, (positive ? moved : -moved) > kAxisTravel * threshold_share(slot, control));
  }
}

void Devices::handle_gamepad(const SDL_Event& event) {
  const bool is_axis = event.type == SDL_CONTROLLERAXISMOTION;
  const std::optional<Device> slot = slot_of(is_axis ? event.caxis.which : event.cbutton.which);
  if (!slot) return;
  if (is_axis) return move_gamepad_axis(*slot, event.caxis.axis, axis_share(event.caxis.value));
  set(*slot, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
}

void Devices::handle_joystick(const SDL_Event& event) {
  // Each of these events names its joystick in the same place. A gamepad sends them too, beside its own.
  const std::optional<Device> slot = slot_of(event.jbutton.which);
  if (!slot || !is_joystick(*slot)) return;
  if (event.type == SDL_JOYAXISMOTION)
    return move_joystick_axis(*slot, event.jaxis.axis, axis_share(event.jaxis.value));
  if (event.type != SDL_JOYHATMOTION)
    return set(*slot, joystick::button(event.jbutton.button), event.type == SDL_JOYBUTTONDOWN);
  for (std::size_t way = 0; way < kHatBits.size(); ++way)
    set(*slot, joystick::hat(event.jhat.hat)[way], (event.jhat.value & kHatBits[way]) != 0);
}

std::vector<Stroke> Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat == 0) set(kKeyboard, event.key.keysym.scancode, event.type == SDL_KEYDOWN);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) release(kKeyboard);
      break;
    case SDL_JOYDEVICEADDED:
      plug_in(event.jdevice.which);
      break;
    case SDL_JOYDEVICEREMOVED:
      if (const std::optional<Device> slot = slot_of(event.jdevice.which)) {
        release(*slot);
        pads_[*slot] = {};
      }
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
      handle_gamepad(event);
      break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
    case SDL_JOYAXISMOTION:
    case SDL_JOYHATMOTION:
      handle_joystick(event);
      break;
    default:
      break;
  }
  return std::exchange(strokes_, {});
}

}  // namespace wingmate::platform
