// Waiting for another thread or process, in real time.
#pragma once

#include <functional>
#include <thread>

#include "shared/core/time.hpp"

namespace wingmate {

/// Whether `holds` comes true. Only a test that fails waits the whole time.
inline bool eventually(const std::function<bool()>& holds) {
  using namespace std::chrono_literals;
  for (const Time deadline = Clock::now() + 30s; Clock::now() < deadline; std::this_thread::sleep_for(2ms)) {
    if (holds()) return true;
  }
  return false;
}

}  // namespace wingmate
