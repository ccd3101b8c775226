// A thread that does slow jobs in turn, so that no frame waits for them.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

#include "shared/system/browser.hpp"
#include "shared/system/priority.hpp"

namespace wingmate::platform {

template <class T>
[[nodiscard]] bool is_ready(const std::future<T>& future) {
  return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// When a worker's results are wanted. Those for later give way to the frame's threads.
enum class Awaited : std::uint8_t { ThisFrame, Later };

/// Jobs that have not begun when it is destroyed are dropped. A browser has no thread, and runs none.
template <class T>
class Worker {
 public:
  Worker() : Worker(Awaited::Later) {}
  explicit Worker([[maybe_unused]] Awaited awaited) {
    if constexpr (!kInBrowser) {
      thread_ = std::jthread([this, awaited](const std::stop_token& stop) {
        if (awaited == Awaited::Later) give_way_to_other_threads();
        work(stop);
      });
    }
  }

  std::future<T> submit(std::function<T()> job) {
    const std::scoped_lock lock(mutex_);
    wake_.notify_one();
    return jobs_.emplace_back(std::move(job)).get_future();
  }

 private:
  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return !jobs_.empty(); }) && !stop.stop_requested()) {
      std::packaged_task<T()> job = std::move(jobs_.front());
      jobs_.pop_front();
      lock.unlock();
      job();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::packaged_task<T()>> jobs_;
  std::jthread thread_;
};

}  // namespace wingmate::platform
