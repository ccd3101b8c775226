// What a key, a button or the mouse means in a menu.
#pragma once

#include "client/app/play/bindings.hpp"
#include "client/platform/window.hpp"
#include "shared/core/time.hpp"

namespace wingmate::app {

enum class Command : std::uint8_t { None, Up, Down, Left, Right, Accept, Back };

struct Gesture {
  Command command = Command::None;
  std::optional<platform::Stroke> stroke;  ///< The press behind it, unless it is the mouse's or a repeat.
  std::optional<Vec2> pointer;             ///< Where the mouse moved or clicked, on the canvas.

  [[nodiscard]] bool is_key(platform::Control key) const { return stroke && stroke->is_key(key); }
};

/// Fire chooses and the bomb key goes back.
/// The arrows, Enter and Esc always work, so no rebinding can lock a player out of the menus.
[[nodiscard]] Gesture gesture_of(const platform::Stroke& press, const Bindings& bindings);

/// What a menu's legend calls the controls of a layout.
struct MenuLabels {
  std::string move;
  std::string accept;
  std::string back;
};
[[nodiscard]] MenuLabels menu_labels_of(Layout layout, const Bindings& bindings);

[[nodiscard]] std::optional<Gesture> mouse_gesture(const SDL_Event& event, const platform::Window& window);

/// Repeats a direction for as long as it is held, alike on keys and pads.
class Repeater {
 public:
  void press(const Gesture& gesture, Time now);
  [[nodiscard]] std::optional<Gesture> poll(const platform::Devices& devices, Time now);

 private:
  Gesture held_;
  Time due_;
};

}  // namespace wingmate::app
