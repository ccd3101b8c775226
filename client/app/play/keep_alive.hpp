// Keeps a connection alive while the frame loop is stuck, as it may be when the window is hidden or dragged.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "shared/core/time.hpp"

namespace wingmate::app {

class KeepAlive {
 public:
  /// Calls `stand_in` on another thread, once a tick, for as long as `run` is overdue.
  explicit KeepAlive(std::function<void(Time)> stand_in) : stand_in_(std::move(stand_in)) {}

  /// Does `work` while `stand_in` cannot run. Leave out of it whatever may block.
  void run(const auto& work) {
    const std::scoped_lock lock(mutex_);
    work();
    last_run_ = Clock::now();
  }

 private:
  static constexpr Duration kOverdue = std::chrono::milliseconds(250);

  void watch(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
      const Time now = Clock::now();
      if (now >= last_run_ + kOverdue) stand_in_(now);
      const Time next = std::max(now + kTickDuration, last_run_ + kOverdue);
      never_.wait_until(lock, stop, next, [] { return false; });
    }
  }

  std::function<void(Time)> stand_in_;
  Time last_run_ = Clock::now();
  std::mutex mutex_;
  std::condition_variable_any never_;
  std::jthread thread_{[this](const std::stop_token& stop) { watch(stop); }};
};

}  // namespace wingmate::app
