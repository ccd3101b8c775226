// `wingmate preview`: a stage or pattern to fly, take apart and edit while it plays.
#pragma once

#include <functional>

#include "client/platform/window.hpp"
#include "client/workshop/free_camera.hpp"
#include "client/workshop/keys.hpp"
#include "client/workshop/playback.hpp"
#include "client/workshop/watched_stage.hpp"

union SDL_Event;

namespace wingmate::workshop {

class Workshop {
 public:
  using ShipChoice = std::function<sim::ShipKind(const content::Content&)>;

  /// Fails if the file is broken now. Later mistakes are shown in the window.
  [[nodiscard]] static Result<Workshop> open(const std::filesystem::path& file, const sim::Rules& rules,
                                             const ShipChoice& choose_ship = {});

  /// Takes its own keys, the mouse and the sticks, and ignores the rest.
  void handle(const SDL_Event& event, const platform::Window& window);
  void obey(Command command);

  /// Reloads if need be, and plays up to `now`. Returns what happened, for sound.
  const sim::Events& update(sim::Buttons buttons, Time now);
  /// Draws what the last `update` left.
  void draw(view::Canvas& canvas, const view::ViewOptions& options, int fps, Time now);

  [[nodiscard]] client::ShownScene shown_scene() const { return playback_.shown_scene(); }
  [[nodiscard]] const Counters& counters() const { return playback_.counters(); }
  [[nodiscard]] const Playback& playback() const { return playback_; }
  [[nodiscard]] const view::Camera& camera() const { return camera_.camera(); }
  /// Why the last save did not load; empty if it did.
  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  Workshop(WatchedStage stage, Playback playback)
      : stage_(std::move(stage)), playback_(std::move(playback)) {}

  void handle_mouse(const SDL_Event& event, const platform::Window& window);
  void skip_section(int direction);

  WatchedStage stage_;
  Playback playback_;
  std::string error_;
  std::optional<Time> last_update_;

  picture::Picture picture_;
  view::GameView view_;
  FreeCamera camera_;
  bool hitboxes_ = false;
  bool legend_toggled_ = false;

  // Where things were on the last frame, for the mouse.
  view::Rect timeline_area_;
  Vec2 field_centre_;
  Vec2 pointer_;
  bool scrubbing_ = false;
  std::optional<Tick> scrubbed_to_;
};

}  // namespace wingmate::workshop
