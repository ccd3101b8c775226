// The CPU time that a thread has used, which other programs disturb less than they do the clock.
#pragma once

#include <chrono>
#include <ctime>

namespace wingmate {

using Milliseconds = std::chrono::duration<double, std::milli>;

inline Milliseconds thread_time() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

}  // namespace wingmate
