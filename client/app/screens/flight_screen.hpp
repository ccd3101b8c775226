// A run under way: the people's hands, the picture and its sounds, and the prompts that lie over it.
#pragma once

#include "client/app/play/lessons.hpp"
#include "client/app/play/match.hpp"
#include "client/app/play/player_input.hpp"
#include "client/app/screens/page_screen.hpp"
#include "client/view/game_view.hpp"

namespace wingmate::app {

/// A menu that the player did not ask for ignores them for a moment, as they are still dodging.
inline constexpr Duration kDeafFor = std::chrono::milliseconds(500);

class FlightScreen {
 public:
  FlightScreen(Context& context, Match& match, Menu& menu, std::function<void()> leave)
      : context_(context), match_(match), menu_(menu), leave_(std::move(leave)) {}

  /// Divides the devices, if there are two people at this computer.
  void share(Sharing sharing);
  [[nodiscard]] PerSeat<client::Pilot> pilots();
  [[nodiscard]] Layout touch_layout() const { return inputs_[0].assigned.keys.value_or(Layout::Keyboard); }

  void observe(const SDL_Event& event);
  void handle(const Gesture& gesture);
  /// Call it after the match's update. True if play has just resumed, so that nothing should cover it.
  bool update();

  /// The menu that lies over the field. It has no rows while there is none.
  [[nodiscard]] Page page();
  [[nodiscard]] std::string name() const;
  /// Nobody else flies in this game, and nobody can join it.
  [[nodiscard]] bool solo() const;
  void draw_game(view::Canvas& canvas, std::optional<std::uint64_t> best_score);
  void draw_prompts(view::Canvas& canvas);

 private:
  enum class State : std::uint8_t { NotFlying, Flying, Paused, SittingOut, Stranded, GameOver, Ending };

  [[nodiscard]] State state() const;
  [[nodiscard]] std::size_t people() const;
  [[nodiscard]] Layout layout_in_use(std::size_t person) const;
  [[nodiscard]] std::string control_label(Action action) const;
  [[nodiscard]] std::optional<view::Lesson> teach(const view::Canvas& canvas);

  [[nodiscard]] bool drafting() const;
  void pause();
  void tap(sim::Buttons button);
  void enter(State state);
  void time_controls(Tick elapsed);
  void go_on();
  [[nodiscard]] Page state_page();
  [[nodiscard]] std::string pause_title() const;
  void draw_menu(view::Canvas& canvas);
  void show_controls(view::Canvas& canvas) const;

  Context& context_;
  Match& match_;
  Menu& menu_;
  std::function<void()> leave_;
  PerSeat<PlayerInput> inputs_;
  sim::Events undrawn_events_;
  Time last_drawn_;
  Vec2 canvas_size_;  ///< As last drawn.
  picture::Picture picture_;
  view::GameView view_;
  Teacher teacher_;
  State state_ = State::NotFlying;
  /// The pause menu is open though the game is not paused: not yet, or because this player cannot pause it.
  bool menu_wanted_ = false;
  Time deaf_until_;
  std::optional<Tick> controls_shown_at_;  ///< In the run's elapsed ticks. None unless they are on show.
};

}  // namespace wingmate::app
