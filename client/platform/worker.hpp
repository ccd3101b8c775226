// A thread that does slow jobs in turn, so that no frame waits for them.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <tuple>

#include "shared/core/work_queue.hpp"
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
      thread_.emplace(jobs_, [this, awaited](const std::stop_token& stop) {
        if (awaited == Awaited::Later) give_way_to_other_threads();
        work(stop);
      });
    }
  }

  std::future<T> submit(std::function<T()> job) {
    Task task(std::move(job));
    std::future<T> result = task.get_future();
    std::ignore = jobs_.put(std::move(task));
    return result;
  }

 private:
  using Task = std::packaged_task<T()>;

  void work(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      for (Task& job : jobs_.take()) {
        if (stop.stop_requested()) return;
        std::exchange(job, {})();
      }
    }
  }

  WorkQueue<Task> jobs_;
  std::optional<QueueThread> thread_;
};

}  // namespace wingmate::platform
