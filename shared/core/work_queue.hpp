// Work that waits for another thread. Whoever adds some never waits for that thread.
#pragma once

#include <condition_variable>
#include <functional>
#include <limits>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "shared/core/time.hpp"

namespace wingmate {

template <class Item>
class WorkQueue {
 public:
  explicit WorkQueue(std::size_t capacity = std::numeric_limits<std::size_t>::max()) : capacity_(capacity) {}

  /// False, with `item` as it was, if the queue is full.
  [[nodiscard]] bool put(Item&& item) {
    {
      const std::scoped_lock lock(mutex_);
      if (items_.size() == capacity_) return false;
      items_.push_back(std::move(item));
    }
    changed_.notify_one();
    return true;
  }

  /// Takes all that there is, once there is something, or waiting has been ended, or `patience` has passed.
  [[nodiscard]] std::vector<Item> take(Duration patience = std::chrono::hours(1)) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [this] { return !items_.empty() || !waits_; });
    return std::exchange(items_, {});
  }

  /// From now on `take` returns at once.
  void end_waiting() {
    const std::scoped_lock lock(mutex_);
    waits_ = false;
    changed_.notify_all();
  }

 private:
  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Item> items_;
  bool waits_ = true;
};

/// A thread that takes from a queue until its stop token says otherwise. The token alone must not wake it:
/// with libstdc++ 12 on Windows, a thread that is woken so may then sleep for good.
class QueueThread {
 public:
  template <class Item>
  QueueThread(WorkQueue<Item>& queue, std::function<void(const std::stop_token&)> work)
      : end_waiting_([&queue] { queue.end_waiting(); }), thread_(std::move(work)) {}

  ~QueueThread() { request_stop(); }

  /// Does not wait for the thread.
  void request_stop() {
    thread_.request_stop();
    end_waiting_();
  }

 private:
  std::function<void()> end_waiting_;
  std::jthread thread_;
};

}  // namespace wingmate
