// Looks for games on a thread of its own, so that a ping does not include the wait for the next frame.
#pragma once

#include <mutex>
#include <thread>

#include "shared/transport/browser.hpp"

namespace wingmate::app {

class Scout {
 public:
  /// Broadcasts on the LAN, and asks each of `servers`, until it is destroyed.
  Scout(transport::Browser browser, const std::vector<transport::Address>& servers)
      : browser_(std::move(browser)) {
    browser_.search_lan();
    for (const transport::Address& server : servers) browser_.ask(server);
    thread_ = std::jthread([this](const std::stop_token& stop) {
      for (; !stop.stop_requested(); std::this_thread::sleep_for(kPollEvery)) {
        const std::scoped_lock lock(mutex_);
        browser_.poll(Clock::now());
      }
    });
  }

  [[nodiscard]] std::vector<transport::Sighting> sightings() const {
    const std::scoped_lock lock(mutex_);
    return browser_.sightings();
  }

 private:
  static constexpr std::chrono::milliseconds kPollEvery{2};

  transport::Browser browser_;
  mutable std::mutex mutex_;
  std::jthread thread_;
};

}  // namespace wingmate::app
