#include "client/app/replays/part.hpp"

#include <cmath>

namespace wingmate::app {

Part part_at(const replay::Replay& replay, Tick frame) {
  Part part{.clip = {0, replay.frames()}};
  for (const replay::Mark& mark : replay.marks()) {
    if (mark.kind == replay::Mark::Kind::Death) continue;
    if (mark.frame > frame) return {part.mark, {part.clip.first, mark.frame}};
    part = {&mark, {mark.frame, replay.frames()}};
  }
  return part;
}

Tick frame_on_show(const replay::Projector& projector) {
  return static_cast<Tick>(std::ceil(projector.time()));
}

}  // namespace wingmate::app
