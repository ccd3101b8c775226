#include "client/platform/frame_pacer.hpp"

#include <algorithm>

namespace wingmate::platform {

Time FramePacer::finish(Time now, int refresh_rate) {
  if (++frames_ > 1) longest_ = std::max(longest_, now - began_);
  ++work_[std::chrono::round<Bucket>(now - began_)];
  // A late frame is not made up for with a burst of early ones.
  due_ = std::max(due_ + Duration(std::chrono::seconds(1)) / refresh_rate, now);
  return due_;
}

double FramePacer::percentile_ms(double share) const {
  std::uint64_t seen = 0;
  for (const auto& [time, count] : work_) {
    seen += count;
    if (static_cast<double>(seen) >= share * static_cast<double>(frames_)) {
      return std::chrono::duration<double, std::milli>(time).count();
    }
  }
  return 0;
}

FrameReport FramePacer::report() const {
  if (frames_ == 0) return {};
  return {frames_, static_cast<double>(frames_) / Seconds(due_ - start_).count(), percentile_ms(0.5),
          percentile_ms(0.99), 1000 * Seconds(longest_).count()};
}

}  // namespace wingmate::platform
