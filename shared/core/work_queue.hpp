// Work that waits for another thread. Whoever adds some never waits for that thread.
#pragma once

#include <condition_variable>
#include <limits>
#include <mutex>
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

  /// From now on `take` returns at once. A stop token cannot do this job: with libstdc++ 12 on Windows, a
  /// thread that one wakes may then sleep for good.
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

}  // namespace wingmate
