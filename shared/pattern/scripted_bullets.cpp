#include "shared/pattern/scripted_bullets.hpp"

#include "shared/pattern/kernels.hpp"

namespace wingmate::pattern {

void ScriptedBullets::move() {
  PickBuffer buffer;
  for_each_batch(
      size(), [&](Batch batch) { remove_picked(*this, kernels.move_and_pick_gone(axes(), batch, buffer)); });
}

void ScriptedBullets::remove(std::size_t i) {
  const std::size_t last = size() - 1;
  set_timers(i, timers_.back().wakes[last % kBlockSize], timers_.back().settles[last % kBlockSize]);
  if (last % kBlockSize == 0) timers_.pop_back();
  flights_.remove(i);
  scripts_.copy(last, i);
  scripts_.truncate(last);
}

void ScriptedBullets::clear() {
  flights_.clear();
  scripts_.truncate(0);
  timers_.clear();
}

bool ScriptedBullets::is_valid(Library library, std::size_t look_count) const {
  if (scripts_.size() != size() || timers_.size() != blocks_for(size()) || !flights_.is_valid(look_count))
    return false;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!on_field(flights_.position(i), kFieldMargin)) return false;
  }
  return scripts_.is_valid(library);
}

}  // namespace wingmate::pattern
