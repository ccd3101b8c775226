#include "client/app/play/player_input.hpp"

#include <SDL_events.h>

#include <algorithm>
#include <utility>

#include "client/session/drafting.hpp"

namespace wingmate::app {
namespace {

using std::chrono::milliseconds;

constexpr std::array<sim::Buttons, 2> kOppositePairs{sim::button::kLeft | sim::button::kRight,
                                                     sim::button::kUp | sim::button::kDown};

/// The gravest first, since a pad plays one at a time. Each event's source is a seat.
constexpr auto kRumbles = std::to_array<std::pair<sim::EventKind, platform::Rumble>>({
    {sim::EventKind::LifeLost, {1, 0.6F, milliseconds(400)}},
    {sim::EventKind::ShipHit, {0.3F, 1, milliseconds(150)}},
    {sim::EventKind::Bomb, {0.6F, 0.2F, milliseconds(300)}},
    {sim::EventKind::Overdrive, {0, 0.5F, milliseconds(200)}},
});

}  // namespace

PerSeat<AssignedDevices> assign_devices(Sharing sharing, std::vector<platform::Device> pads) {
  if (sharing == Sharing::OneKeyboard) return {{{Layout::LeftHalf, false}, {Layout::RightHalf, false}}};
  if (sharing == Sharing::KeyboardAndPad) return {{{Layout::Keyboard, false}, {std::nullopt, true}}};
  if (pads.size() < kSeatCount) pads = {0, 1};
  return {{{Layout::Keyboard, true, pads[0]}, {std::nullopt, true, pads[1]}}};
}

bool takes_controls_away(const SDL_Event& event) {
  if (event.type != SDL_WINDOWEVENT) return event.type == SDL_JOYDEVICEREMOVED;
  return event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || event.window.event == SDL_WINDOWEVENT_MINIMIZED;
}

std::optional<Action> PlayerInput::action_of(const platform::Stroke& stroke, const Bindings& bindings) const {
  if (stroke.device == platform::kKeyboard)
    return assigned.keys ? bindings.action(*assigned.keys, stroke.control) : std::nullopt;
  if (!assigned.uses_stick && std::ranges::count(platform::pad::kStick, stroke.control) > 0)
    return std::nullopt;
  const bool own = assigned.uses_pads && assigned.only_pad.value_or(stroke.device) == stroke.device;
  return own ? bindings.action(pad_layout_of(stroke.control), stroke.control) : std::nullopt;
}

void PlayerInput::press(sim::Buttons buttons) {
  pressed_ |= buttons;
  for (const sim::Buttons pair : kOppositePairs) {
    if ((buttons & pair) != 0) newest_ = (newest_ & ~pair) | (buttons & pair);
  }
}

void PlayerInput::follow(const client::ShownScene& shown, Seat seat) {
  seat_ = seat;
  drag.speeds = sim::speeds_of(shown.scene, shown.content, seat);
  if (shown.scene.run.phase != sim::Phase::Draft) return wanted_card.reset();
  drag = {};  // A finger points at cards, and steers nothing.
  if (wanted_card) press(client::reach_for(shown.scene, seat, *wanted_card));
}

sim::Buttons PlayerInput::settle(sim::Buttons buttons, Opposites rule) const {
  for (const sim::Buttons pair : kOppositePairs) {
    // The rules of the game make the two cancel out.
    if (rule == Opposites::Cancel || (buttons & pair) != pair) continue;
    buttons &= ~(pair & (rule == Opposites::Last ? ~newest_ : newest_));
  }
  return buttons;
}

sim::Buttons PlayerInput::take(const platform::Devices& devices, const Settings& settings) {
  sim::Buttons held = settings.auto_fire ? sim::button::kFire : 0;
  for (const auto& [device, control] : devices.held()) {
    const std::optional<Action> action = action_of({device, control}, settings.bindings);
    if (!action) continue;
    held |= spec_of(*action).button;
    last_used_ = device;
  }
  return settle((held & sim::button::kHeld) | std::exchange(pressed_, 0), settings.opposite_keys) |
         drag.take(held);
}

void PlayerInput::rumble(platform::Devices& devices, const sim::Events& events) const {
  for (const auto& [kind, rumble] : kRumbles) {
    for (const sim::Event& event : events) {
      if (event.kind == kind && event.source == seat_) return devices.rumble(last_used_, rumble);
    }
  }
}

}  // namespace wingmate::app
