#include "client/replay/player.hpp"

namespace wingmate::replay {
namespace {

constexpr double kFastest = 8;

Tick start_of(const Mark& mark) {
  constexpr Tick kRunUpTicks = 3 * kTicksPerSecond;
  return mark.kind == Mark::Kind::Death ? std::max(mark.frame - kRunUpTicks, 0) : mark.frame;
}

}  // namespace

void Player::advance(Duration elapsed) {
  const double ticks = Seconds(std::min(elapsed, kLongestFrame)) / kTickDuration;
  projector_.play_to(projector_.time() + (paused_ ? 0 : speed_ * ticks));
  paused_ = paused_ || at_end();
}

void Player::toggle_pause() {
  paused_ = !paused_;
  if (!paused_ && at_end()) projector_.seek(0);
}

void Player::step(Tick frames) {
  paused_ = true;
  projector_.seek(std::ceil(projector_.time()) + frames);
}

void Player::change_speed(int direction) {
  speed_ = std::clamp(std::ldexp(speed_, direction), 1 / kFastest, kFastest);
}

void Player::seek(const Mark& mark) { projector_.seek(start_of(mark)); }

bool Player::skip_part(int direction) { return skip(direction, false); }

bool Player::skip_death(int direction) { return skip(direction, true); }

/// Going back passes over a mark that has only just played, as a music player does with a track.
bool Player::skip(int direction, bool deaths) {
  const double time = projector_.time();
  const Mark* found = nullptr;
  for (const Mark& mark : projector_.replay().marks()) {
    if ((mark.kind == Mark::Kind::Death) != deaths) continue;
    const bool before = start_of(mark) < time - (paused_ ? 0 : kTicksPerSecond);
    if (direction < 0 ? before : found == nullptr && start_of(mark) > time) found = &mark;
  }
  if (found != nullptr) seek(*found);
  return found != nullptr;
}

}  // namespace wingmate::replay
