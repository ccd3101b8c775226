// Keeps frames at the display's rate, and records how long their work took.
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
  double frame_ms_max = 0;  ///< The first frame apart, which is part of starting up.
};

class FramePacer {
 public:
  /// `start` is when work on the first frame begins.
  explicit FramePacer(Time start) : start_(start), due_(start), began_(start) {}

  /// Call it once a frame, after presenting. It says when the next frame is due.
  Time finish(Time now, int refresh_rate);
  void begin(Time now) { began_ = now; }

  [[nodiscard]] FrameReport report() const;

 private:
  using Bucket = std::chrono::duration<std::int64_t, std::ratio<1, 100'000>>;

  [[nodiscard]] double percentile_ms(double share) const;

  Time start_;
  Time due_;
  Time began_;
  std::uint64_t frames_ = 0;
  Duration longest_{};
  std::map<Bucket, std::uint64_t> work_;  ///< How many frames took each time.
};

}  // namespace wingmate::platform
