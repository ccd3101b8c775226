// A record of how long the work of each frame took, for --report.
#pragma once

#include <cstdint>
#include <map>

#include "shared/core/time.hpp"

namespace wingmate::platform {

struct FrameReport {
  std::uint64_t frames = 0;
  double fps = 0;
  double frame_ms_p50 = 0;
  double frame_ms_p99 = 0;
  double frame_ms_max = 0;
};

class FrameTimes {
 public:
  void add(Duration work);
  /// The frames so far were spread over `elapsed`.
  [[nodiscard]] FrameReport report(Duration elapsed) const;

 private:
  using Bucket = std::chrono::duration<std::int64_t, std::ratio<1, 100'000>>;

  [[nodiscard]] double percentile_ms(double share) const;

  std::uint64_t frames_ = 0;
  std::map<Bucket, std::uint64_t> work_;  ///< How many frames took each time.
};

}  // namespace wingmate::platform
