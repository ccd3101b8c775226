// Shares a frame's jobs between the calling thread and the machine's other cores.
#pragma once

#include <deque>

#include "client/platform/worker.hpp"

namespace wingmate::platform {

class ThreadPool {
 public:
  /// `thread` is below `size()`, and is 0 for the caller's.
  using Job = std::function<void(std::size_t index, std::size_t thread)>;

  /// With one thread for each core, up to a few.
  ThreadPool();

  [[nodiscard]] std::size_t size() const { return helpers_.size() + 1; }
  /// Returns when `count` jobs are done. The caller works too, and never waits for a helper to wake, so on a
  /// busy machine it does them all.
  void share(std::size_t count, const Job& job);

 private:
  std::deque<Worker<void>> helpers_;
};

}  // namespace wingmate::platform
