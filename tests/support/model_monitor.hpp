// A display and its driver on a virtual clock. It shows no pixels, and notes when each frame would appear.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "client/platform/monitor.hpp"
#include "shared/core/random.hpp"
#include "shared/core/time.hpp"

namespace wingmate::support {

struct MonitorModel {
  double hertz = 60;
  int stated_rate = 60;
  bool vsync = true;
  bool waits = true;  ///< Some drivers claim vsync, and show each frame at once.
  int queue = 0;      ///< How many frames the driver takes before it makes the game wait.
  Duration work = std::chrono::milliseconds(1);  ///< What drawing takes at most. It takes half that at least.
  Duration deadline = std::chrono::microseconds(200);  ///< How long before a refresh a frame must be in.
};

class ModelMonitor final : public platform::Monitor {
 public:
  MonitorModel model;
  Time now;
  std::vector<Time> shown;  ///< For each frame.

  explicit ModelMonitor(const MonitorModel& chosen) : model(chosen) {}

  [[nodiscard]] Duration period() const { return std::chrono::round<Duration>(Seconds(1 / model.hertz)); }
  [[nodiscard]] int refresh_rate() const override { return model.stated_rate; }
  [[nodiscard]] bool vsync() const override { return model.vsync; }
  void finish() override { now += up_to(model.work / 2) + model.work / 2; }

  void present() override {
    if (!model.vsync || !model.waits) return shown.push_back(now);
    const Time earliest = std::max(now + model.deadline, shown.empty() ? now : shown.back());
    shown.push_back(earliest - earliest.time_since_epoch() % period() + period());
    sleep_until(shown.back() - model.queue * period());
  }

  /// As on a real system, it wakes a little late.
  void sleep_until(Time time) {
    if (time > now) now = time + up_to(std::chrono::microseconds(200));
  }

 private:
  Duration up_to(Duration most) {
    return std::chrono::round<Duration>(Seconds(most) * random_.between(0.F, 1.F));
  }

  Random random_{1};
};

}  // namespace wingmate::support
