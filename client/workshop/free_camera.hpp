// A camera that the mouse or the sticks move: drag or the right stick pans, the wheel or the left one zooms.
#pragma once

#include "client/view/game_view.hpp"

namespace wingmate::workshop {

class FreeCamera {
 public:
  /// `by` and `pivot` are in canvas units; the pivot is measured from the middle of the field's area.
  void drag(Vec2 by) { move_to(camera_.centre - by * (1 / camera_.zoom)); }
  void zoom(float notches, Vec2 pivot = {});
  /// `axis` is an SDL_GameControllerAxis, and `value` runs from -1 to 1.
  void tilt(int axis, float value);
  /// Follows the sticks.
  void update(Duration elapsed);
  void reset() { camera_ = {}; }
  void release_sticks();

  [[nodiscard]] const view::Camera& camera() const { return camera_; }

 private:
  void move_to(Vec2 centre) { camera_.centre = clamp(centre, {}, {kFieldWidth, kFieldHeight}); }

  view::Camera camera_;
  Vec2 pan_stick_;
  float zoom_stick_ = 0;
};

}  // namespace wingmate::workshop
