#include "client/workshop/free_camera.hpp"

#include <SDL_gamecontroller.h>

namespace wingmate::workshop {
namespace {

constexpr float kLeastZoom = 0.5F;
constexpr float kMostZoom = 8;
constexpr float kNotchesToDouble = 4;
constexpr float kDeadZone = 0.25F;
constexpr float kPanUnitsPerSecond = 500;
constexpr float kNotchesPerSecond = 6;

}  // namespace

void FreeCamera::zoom(float notches, Vec2 pivot) {
  const Vec2 held = camera_.centre + pivot * (1 / camera_.zoom);
  camera_.zoom = std::clamp(camera_.zoom * std::exp2(notches / kNotchesToDouble), kLeastZoom, kMostZoom);
  move_to(held - pivot * (1 / camera_.zoom));
}

void FreeCamera::tilt(int axis, float value) {
  const float push = std::copysign(view::share_of(std::abs(value) - kDeadZone, 1 - kDeadZone), value);
  if (axis == SDL_CONTROLLER_AXIS_RIGHTX) pan_stick_.x = push;
  if (axis == SDL_CONTROLLER_AXIS_RIGHTY) pan_stick_.y = push;
  if (axis == SDL_CONTROLLER_AXIS_LEFTY) zoom_stick_ = -push;
}

void FreeCamera::update(Duration elapsed) {
  const auto seconds = static_cast<float>(Seconds(elapsed).count());
  drag(pan_stick_ * (-kPanUnitsPerSecond * seconds));
  zoom(zoom_stick_ * kNotchesPerSecond * seconds);
}

void FreeCamera::release_sticks() {
  pan_stick_ = {};
  zoom_stick_ = 0;
}

}  // namespace wingmate::workshop
