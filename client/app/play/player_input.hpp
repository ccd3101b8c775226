// One person's hands on the controls, turned into the buttons for each tick.
#pragma once

#include "client/app/play/drag.hpp"
#include "client/app/profile/settings.hpp"
#include "client/session/shown_scene.hpp"

namespace wingmate::app {

/// The devices that one person holds.
struct AssignedDevices {
  std::optional<Layout> keys = Layout::Keyboard;
  bool uses_pads = true;
  std::optional<platform::Device> only_pad;
  bool uses_stick = true;
};

/// How two people at one computer divide the devices.
enum class Sharing : std::uint8_t { OneKeyboard, KeyboardAndPad, TwoPads };
inline constexpr auto kSharingLabels =
    std::to_array<std::string_view>({"One keyboard", "Keyboard and gamepad", "Two gamepads"});

/// `pads` are the slots that are in use.
[[nodiscard]] PerSeat<AssignedDevices> assign_devices(Sharing sharing, std::vector<platform::Device> pads);

/// Whether the window has lost the focus or a pad is gone, so that a game with nobody elsewhere should pause.
[[nodiscard]] bool takes_controls_away(const SDL_Event& event);

class PlayerInput {
 public:
  AssignedDevices assigned;
  Drag drag;
  std::optional<std::size_t> wanted_card;  ///< Pointed at in a draft.

  [[nodiscard]] std::optional<Action> action_of(const platform::Stroke& stroke,
                                                const Bindings& bindings) const;

  /// A press counts for the next tick even if it is over by then.
  void press(sim::Buttons buttons);

  /// Before `take`, with the game as this person sees it.
  void follow(const client::ShownScene& shown, Seat seat);
  /// As `follow` last had it.
  [[nodiscard]] std::optional<Seat> seat() const { return seat_; }
  /// The buttons for one tick.
  [[nodiscard]] sim::Buttons take(const platform::Devices& devices, const Settings& settings);
  /// Lets this person feel what happens to their ship, if they last flew it with a pad.
  void rumble(platform::Devices& devices, const sim::Events& events) const;

 private:
  [[nodiscard]] sim::Buttons settle(sim::Buttons buttons, Opposites rule) const;

  sim::Buttons pressed_ = 0;
  sim::Buttons newest_ = 0;  ///< Of each two opposite directions, the one that was pressed last.
  platform::Device last_used_ = platform::kKeyboard;
  std::optional<Seat> seat_;
};

}  // namespace wingmate::app
