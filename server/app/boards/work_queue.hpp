// Work that waits for another thread. Whoever adds some never waits for that thread.
#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <utility>
#include <vector>

#include "shared/core/time.hpp"

namespace wingmate::server {

template <class Item>
class WorkQueue {
 public:
  explicit WorkQueue(std::size_t capacity) : capacity_(capacity) {}

  /// False, with `item` as it was, if the queue is full.
  [[nodiscard]] bool put(Item&& item) {
    {
      const std::scoped_lock lock(mutex_);
      if (items_.size() == capacity_) return false;
      items_.push_back(std::move(item));
    }
    filled_.notify_one();
    return true;
  }

  /// Takes all that there is, once there is something, or a stop is requested, or `patience` has passed.
  [[nodiscard]] std::vector<Item> take(const std::stop_token& stop,
                                       Duration patience = std::chrono::hours(1)) {
    std::unique_lock lock(mutex_);
    filled_.wait_for(lock, stop, patience, [this] { return !items_.empty(); });
    return std::exchange(items_, {});
  }

 private:
  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable_any filled_;
  std::vector<Item> items_;
};

}  // namespace wingmate::server
