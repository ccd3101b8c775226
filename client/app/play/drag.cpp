#include "client/app/play/drag.hpp"

#include <SDL_events.h>

#include "shared/sim/ships.hpp"

namespace wingmate::app {
namespace {

/// After a flick the ship would otherwise fly on for seconds, while the finger rests.
constexpr Vec2 kMostOwed{160, 160};

}  // namespace

void Drag::follow(const SDL_Event& event, Vec2 canvas_size) {
  const SDL_TouchFingerEvent& finger = event.tfinger;
  if (event.type == SDL_FINGERDOWN) touch(finger.fingerId);
  if (event.type == SDL_FINGERUP) lift(finger.fingerId);
  if (event.type == SDL_FINGERMOTION)
    move(finger.fingerId, {finger.dx * canvas_size.x, finger.dy * canvas_size.y});
}

void Drag::touch(Finger finger) {
  finger_ = finger;
  owed_ = {};
}

void Drag::move(Finger finger, Vec2 by) {
  if (finger == finger_) owed_ = clamp(owed_ + by, kMostOwed * -1.F, kMostOwed);
}

void Drag::lift(Finger finger) {
  if (finger == finger_) finger_.reset();
}

sim::Buttons Drag::take(sim::Buttons held) {
  namespace button = sim::button;
  if (!finger_) return 0;
  const sim::Buttons focus = held & button::kFocus;
  // Over half a step, or the ship would tremble round its goal.
  const float near = 0.6F * (focus != 0 ? speeds.focused : speeds.free);
  const auto towards = [near](float owed, sim::Buttons less, sim::Buttons more) -> sim::Buttons {
    return owed < -near ? less : owed > near ? more : 0;
  };
  const sim::Buttons way =
      towards(owed_.x, button::kLeft, button::kRight) | towards(owed_.y, button::kUp, button::kDown);
  // Measured in open space, so that pushing against an edge leaves no debt.
  constexpr Vec2 kMiddle{kFieldWidth / 2, kFieldHeight / 2};
  owed_ = owed_ - (sim::fly(kMiddle, way | focus, speeds) - kMiddle);
  return way | button::kFire;
}

}  // namespace wingmate::app
