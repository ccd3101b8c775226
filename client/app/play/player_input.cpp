#include "client/app/play/player_input.hpp"

#include <algorithm>
#include <utility>

#include "client/session/drafting.hpp"

namespace wingmate::app {

PerSeat<AssignedDevices> assign_devices(Sharing sharing, std::vector<platform::Device> pads) {
  if (sharing == Sharing::OneKeyboard) return {{{Layout::LeftHalf, false}, {Layout::RightHalf, false}}};
  if (sharing == Sharing::KeyboardAndPad) return {{{Layout::Keyboard, false}, {std::nullopt, true}}};
  if (pads.size() < kSeatCount) pads = {0, 1};
  return {{{Layout::Keyboard, true, pads[0]}, {std::nullopt, true, pads[1]}}};
}

std::optional<Action> PlayerInput::action_of(const platform::Stroke& stroke, const Bindings& bindings) const {
  if (stroke.device == platform::kKeyboard)
    return assigned.keys ? bindings.action(*assigned.keys, stroke.control) : std::nullopt;
  if (!assigned.uses_stick && std::ranges::count(platform::pad::kStick, stroke.control) > 0)
    return std::nullopt;
  const bool own = assigned.uses_pads && assigned.only_pad.value_or(stroke.device) == stroke.device;
  return own ? bindings.action(Layout::Gamepad, stroke.control) : std::nullopt;
}

void PlayerInput::follow(const client::ShownScene& shown, Seat seat) {
  drag.speeds = sim::speeds_of(shown.scene, shown.content, seat);
  if (shown.scene.run.phase != sim::Phase::Draft) return wanted_card.reset();
  drag = {};  // A finger points at cards, and steers nothing.
  if (wanted_card) press(client::reach_for(shown.scene, seat, *wanted_card));
}

sim::Buttons PlayerInput::take(const platform::Devices& devices, const Bindings& bindings, bool auto_fire) {
  sim::Buttons held = auto_fire ? sim::button::kFire : 0;
  for (const auto& [device, control] : devices.held()) {
    if (const std::optional<Action> action = action_of({device, control}, bindings))
      held |= spec_of(*action).button;
  }
  return (held & sim::button::kHeld) | drag.take(held) | std::exchange(pressed_, 0);
}

}  // namespace wingmate::app
