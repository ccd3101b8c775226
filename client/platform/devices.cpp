#include "client/platform/devices.hpp"

#include <SDL.h>

#include <utility>

#include "client/platform/owned.hpp"
#include "shared/core/text.hpp"

namespace wingmate::platform {
namespace {

constexpr float kStickDeadZone = 0.35F;
/// The sine of 22.5 degrees: it cuts the stick's circle into eight equal directions.
constexpr float kStickSector = 0.383F;
constexpr float kTriggerTravel = 0.3F;
/// What is held lets go a little later than it took hold, so that it never flutters at the edge.
constexpr float kHoldingOn = 0.8F;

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

}  // namespace

std::string control_name(Device device, Control control) {
  if (device == kKeyboard) {
    const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(control));
    return SDL_GetScancodeFromName(name) == control ? name : "";
  }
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
  for (const PadControl& known : kPadControls) {
    if (lowercase(known.label) == lowercase(name)) return known.control;
  }
  return std::nullopt;
}

std::string control_label(Device device, Control control) {
  if (device != kKeyboard) return control_name(device, control);
  const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control)));
  return label.empty() ? control_name(device, control) : label;
}

struct Devices::Pad {
  Owned<SDL_GameController, SDL_GameControllerClose> handle;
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

void Devices::plug_in(int index) {
  Pad pad{decltype(Pad::handle)(SDL_GameControllerOpen(index)), SDL_JoystickGetDeviceInstanceID(index)};
  if (!pad.handle || slot_of(pad.instance)) return;
  const std::optional<Device> vacant = slot_of(Pad{}.instance);
  (vacant ? pads_[*vacant] : pads_.emplace_back()) = std::move(pad);
}

void Devices::move_axis(Device slot, int axis, float share) {
  const auto ease = [&](Control control) { return held_.contains({slot, control}) ? kHoldingOn : 1; };
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    const Control trigger = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? pad::kLeftTrigger : pad::kRightTrigger;
    return set(slot, trigger, share > kTriggerTravel * ease(trigger));
  }
  Vec2& stick = pads_[slot].stick;
  if (axis == SDL_CONTROLLER_AXIS_LEFTX) stick.x = share;
  if (axis == SDL_CONTROLLER_AXIS_LEFTY) stick.y = share;
  const std::array leans{-stick.y, stick.y, -stick.x, stick.x};
  const float tilt = length(stick);
  for (std::size_t way = 0; way < leans.size(); ++way) {
    const float eased = ease(pad::kStick[way]);
    set(slot, pad::kStick[way], tilt > kStickDeadZone * eased && leans[way] > tilt * kStickSector * eased);
  }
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
    case SDL_CONTROLLERDEVICEADDED:
      plug_in(event.cdevice.which);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      if (const std::optional<Device> slot = slot_of(event.cdevice.which)) {
        release(*slot);
        pads_[*slot] = {};
      }
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (const std::optional<Device> slot = slot_of(event.cbutton.which))
        set(*slot, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
      break;
    case SDL_CONTROLLERAXISMOTION:
      if (const std::optional<Device> slot = slot_of(event.caxis.which))
        move_axis(*slot, event.caxis.axis, static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
      break;
    default:
      break;
  }
  return std::exchange(strokes_, {});
}

}  // namespace wingmate::platform
