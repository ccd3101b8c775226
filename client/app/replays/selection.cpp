#include "client/app/replays/selection.hpp"

namespace wingmate::app {

void Selection::start_at(Tick frame) {
  first_ = frame;
  if (last_ < frame) last_.reset();
}

void Selection::end_after(Tick frame) {
  last_ = frame;
  if (first_ > frame) first_.reset();
}

Clip Selection::clip(const replay::Replay& replay, Tick shown) const {
  const Clip part = part_at(replay, first_.value_or(last_.value_or(shown))).clip;
  // A replay that turns out to be damaged grows shorter.
  const auto within = [&](Tick frame) { return std::clamp(frame, 0, replay.frames() - 1); };
  return {within(first_.value_or(part.first)), within(last_.value_or(part.end - 1)) + 1};
}

}  // namespace wingmate::app
