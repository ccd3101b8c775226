// Shares a frame's jobs between the calling thread and the machine's other cores.
#pragma once

#include "client/platform/worker.hpp"

namespace wingmate::platform {

class Crew {
 public:
  /// Is given its own number, and that of the member who does it.
  using Job = std::function<void(std::size_t, std::size_t)>;

  /// With one member for each core, up to a few.
  Crew();

  [[nodiscard]] std::size_t size() const { return helpers_.size() + 1; }
  /// Returns when `count` jobs are done. It never waits for a helper to wake: on a busy machine it does them
  /// all.
  void share(std::size_t count, const Job& job);

 private:
  std::vector<Worker<void>> helpers_;
};

}  // namespace wingmate::platform
