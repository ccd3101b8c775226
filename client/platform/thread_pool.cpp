#include "client/platform/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include "shared/core/time.hpp"

namespace wingmate::platform {
namespace {

/// More would only wait for memory.
constexpr unsigned kMostThreads = 4;

constexpr Duration kLongestSpin = std::chrono::microseconds(300);

/// One call of `share`, which a helper may come to after it is over.
struct Batch {
  std::size_t count;
  const ThreadPool::Job& job;
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> finished = 0;
  std::promise<void> over;

  Batch(std::size_t jobs, const ThreadPool::Job& each) : count(jobs), job(each) {}

  void work(std::size_t thread) {
    for (std::size_t taken = next++; taken < count; taken = next++) {
      job(taken, thread);
      if (++finished == count) over.set_value();
    }
  }
};

}  // namespace

ThreadPool::ThreadPool() {
  const unsigned threads = kInBrowser ? 1 : std::min(std::thread::hardware_concurrency(), kMostThreads);
  while (size() < threads) helpers_.emplace_back(Awaited::ThisFrame);
}

void ThreadPool::share(std::size_t count, const Job& job) {
  if (count == 0) return;
  const auto batch = std::make_shared<Batch>(count, job);
  const std::future<void> over = batch->over.get_future();
  for (std::size_t thread = 1; thread < std::min(size(), count); ++thread)
    helpers_[thread - 1].submit([batch, thread] { batch->work(thread); });
  batch->work(0);
  // The last job is nearly over, and a thread that sleeps is slow to wake.
  for (const Time until = Clock::now() + kLongestSpin; !is_ready(over) && Clock::now() < until;)
    std::this_thread::yield();
  over.wait();
}

}  // namespace wingmate::platform
