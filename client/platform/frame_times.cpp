#include "client/platform/frame_times.hpp"

namespace wingmate::platform {

void FrameTimes::add(Duration work) {
  ++frames_;
  ++work_[std::chrono::round<Bucket>(work)];
}

double FrameTimes::percentile_ms(double share) const {
  std::uint64_t seen = 0;
  for (const auto& [time, count] : work_) {
    seen += count;
    if (static_cast<double>(seen) >= share * static_cast<double>(frames_)) {
      return std::chrono::duration<double, std::milli>(time).count();
    }
  }
  return 0;
}

FrameReport FrameTimes::report(Duration elapsed) const {
  if (frames_ == 0) return {};
  return {frames_, static_cast<double>(frames_) / Seconds(elapsed).count(), percentile_ms(0.5),
          percentile_ms(0.99), percentile_ms(1)};
}

}  // namespace wingmate::platform
