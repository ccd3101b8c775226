// Spreads jobs over the machine's cores, and hands back their results in order.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace wingmate::tool {

[[nodiscard]] inline std::size_t core_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

/// Does `take(make(index))` for each index below `count`. Up to `threads` calls of `make` run at once, while
/// `take` is called in order on the caller's thread, where whatever `make` throws comes out too.
void in_parallel(std::size_t count, std::size_t threads, const auto& make, const auto& take) {
  threads = std::min(threads, count);
  if (threads <= 1) {
    for (std::size_t index = 0; index < count; ++index) take(make(index));
    return;
  }
  using Made = decltype(make(count));
  std::vector<std::packaged_task<Made(std::size_t)>> jobs;
  std::vector<std::future<Made>> results;
  while (jobs.size() < count) results.push_back(jobs.emplace_back(std::cref(make)).get_future());
  std::atomic<std::size_t> next = 0;
  const auto work = [&](const std::stop_token& stop) {
    for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++)
      jobs[index](index);
  };
  std::vector<std::jthread> workers;
  while (workers.size() < threads) workers.emplace_back(work);
  for (std::future<Made>& result : results) take(result.get());
}

}  // namespace wingmate::tool
