// The game in its window, one frame at a time. The time and the events are passed in.
#pragma once

#include "client/app/context.hpp"
#include "client/app/play/demo.hpp"
#include "client/app/widgets/fingers.hpp"
#include "client/platform/fps_counter.hpp"
#include "client/platform/screenshots.hpp"
#include "client/view/game_view.hpp"

namespace wingmate::app {

class App {
 public:
  /// Begins at the main menu.
  App(platform::Window& window, Profile& profile, Result<server::Game> campaign, bool autopilot);
  App(const App&) = delete;
  /// Leaves any room, and saves.
  ~App();

  /// It frees what `event` owns.
  void handle(const SDL_Event& event, Time now);
  void update(Time now);
  /// Stands in for `update` while the frame loop is stuck.
  void coast(Time now);
  /// Draws a frame, ready to be presented.
  void draw();

  /// Frames a second worth drawing. Menus take fewer than a game, and a hidden window takes none.
  [[nodiscard]] int frame_rate(int refresh_rate) const;
  [[nodiscard]] Context& context() { return context_; }

 private:
  void press(const platform::Stroke& stroke);
  void take_event(const SDL_Event& event);
  void notice_window(const SDL_Event& event);
  void dispatch(const Gesture& gesture);
  void apply_settings();
  void dress_window();
  void save_files();
  void draw_demo(platform::Canvas& canvas);

  platform::Window& window_;
  sound::Mixer mixer_;
  platform::Devices devices_;
  Context context_;
  Repeater repeater_;
  Fingers fingers_;
  platform::FpsCounter fps_;
  std::optional<platform::Screenshots> screenshots_;
  bool wants_screenshot_ = false;
  std::optional<Demo> demo_;
  picture::Picture demo_picture_;
  view::GameView demo_view_;
  std::string title_;
  bool fullscreen_setting_;  ///< As last seen. Only a change of it moves the window.
  bool focused_ = true;
  Time mouse_moved_;
};

}  // namespace wingmate::app
