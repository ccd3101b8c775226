#include "client/app/widgets/gestures.hpp"

#include <SDL_events.h>

namespace wingmate::app {
namespace {

constexpr Duration kRepeatAfter = std::chrono::milliseconds(400);
constexpr Duration kRepeatEvery = std::chrono::milliseconds(90);

Command command_for(std::optional<Action> action) {
  constexpr std::array kCommands{Command::Up, Command::Down, Command::Left, Command::Right, Command::Accept};
  if (action == Action::Bomb) return Command::Back;
  return action && *action <= Action::Fire ? kCommands[static_cast<std::size_t>(*action)] : Command::None;
}

Command key_command(platform::Control key, const Bindings& bindings) {
  if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_SPACE)
    return Command::Accept;
  if (key == SDL_SCANCODE_ESCAPE) return Command::Back;
  const std::optional<Action> usual = Bindings{}.action(Layout::Keyboard, key);
  return command_for(usual && *usual < Action::Fire ? usual : bindings.action(Layout::Keyboard, key));
}

Command pad_command(platform::Control button, const Bindings& bindings) {
  // No button is sure to be on every joystick, so there the player's own bindings count.
  if (pad_layout_of(button) == Layout::Joystick) {
    const std::optional<Action> action = bindings.action(Layout::Joystick, button);
    return action == Action::Pause ? Command::Accept : command_for(action);
  }
  if (button == SDL_CONTROLLER_BUTTON_START) return Command::Accept;
  if (button == SDL_CONTROLLER_BUTTON_B) return Command::Back;
  return command_for(Bindings{}.action(Layout::Gamepad, button));
}

}  // namespace

Gesture gesture_of(const platform::Stroke& press, const Bindings& bindings) {
  const bool key = press.device == platform::kKeyboard;
  return {key ? key_command(press.control, bindings) : pad_command(press.control, bindings), press};
}

MenuLabels menu_labels_of(Layout layout, const Bindings& bindings) {
  if (layout == Layout::Joystick)
    return {"Stick", bindings.label(layout, Action::Fire), bindings.label(layout, Action::Bomb)};
  return layout == Layout::Gamepad ? MenuLabels{"D-pad", "A", "B"} : MenuLabels{"Arrows", "Enter", "Esc"};
}

std::optional<Gesture> mouse_gesture(const SDL_Event& event, const platform::Window& window) {
  // A window that opens under a resting mouse gets a motion of nothing.
  if (event.type == SDL_MOUSEMOTION && (event.motion.xrel != 0 || event.motion.yrel != 0))
    return Gesture{.pointer = window.to_canvas(event.motion.x, event.motion.y)};
  if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0)
    return Gesture{event.wheel.y > 0 ? Command::Up : Command::Down};
  if (event.type != SDL_MOUSEBUTTONDOWN) return std::nullopt;
  if (event.button.button == SDL_BUTTON_RIGHT) return Gesture{Command::Back};
  if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
  return Gesture{Command::Accept, std::nullopt, window.to_canvas(event.button.x, event.button.y)};
}

void Repeater::press(const Gesture& gesture, Time now) {
  const bool direction = gesture.command >= Command::Up && gesture.command <= Command::Right;
  held_ = direction ? gesture : Gesture{};
  due_ = now + kRepeatAfter;
}

std::optional<Gesture> Repeater::poll(const platform::Devices& devices, Time now) {
  if (now < due_ || !held_.stroke || !devices.held().contains({held_.stroke->device, held_.stroke->control}))
    return std::nullopt;
  due_ = now + kRepeatEvery;
  return Gesture{held_.command};
}

}  // namespace wingmate::app
