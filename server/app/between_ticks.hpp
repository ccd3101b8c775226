// Lets one other thread have the tick's thread do something between two ticks.
#pragma once

#include <future>
#include <mutex>
#include <utility>

namespace wingmate::server {

class BetweenTicks {
 public:
  /// Waits for the result. Throws `std::future_error` if this is closed before the job is run.
  auto run(auto job) {
    std::packaged_task<decltype(job())()> task(std::move(job));
    auto result = task.get_future();
    post(std::packaged_task<void()>(std::move(task)));
    return result.get();
  }

  /// For the tick's thread.
  void run_waiting() {
    const std::scoped_lock lock(mutex_);
    if (waiting_.valid()) std::exchange(waiting_, {})();
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    waiting_ = {};
  }

 private:
  void post(std::packaged_task<void()> task) {
    const std::scoped_lock lock(mutex_);
    if (!closed_) waiting_ = std::move(task);
  }

  std::mutex mutex_;
  std::packaged_task<void()> waiting_;
  bool closed_ = false;
};

}  // namespace wingmate::server
