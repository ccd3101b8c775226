#include "client/app/widgets/fingers.hpp"

#include <SDL_events.h>

namespace wingmate::app {
namespace {

constexpr float kSwipeForRow = 24;
/// A finger that was flying the ship must choose nothing when it lifts from a menu that has opened under it.
constexpr Duration kLongestTap = std::chrono::milliseconds(500);

}  // namespace

std::optional<Gesture> Fingers::gesture(const SDL_Event& event, Vec2 canvas, Time now) {
  if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION) return std::nullopt;
  const Vec2 at{event.tfinger.x * canvas.x, event.tfinger.y * canvas.y};
  if (event.type == SDL_FINGERDOWN) touch_ = {event.tfinger.fingerId, now, at};
  if (!touch_ || touch_->finger != event.tfinger.fingerId) return std::nullopt;
  if (event.type == SDL_FINGERUP) {
    const Touch ended = *std::exchange(touch_, std::nullopt);
    if (ended.swiped || now - ended.began > kLongestTap) return std::nullopt;
    return Gesture{Command::Accept, std::nullopt, ended.anchor};
  }
  const float down = at.y - touch_->anchor.y;
  if (std::abs(down) < kSwipeForRow) return std::nullopt;
  touch_->anchor = at;
  touch_->swiped = true;
  return Gesture{down < 0 ? Command::Down : Command::Up};
}

}  // namespace wingmate::app
