// Looks for games on a thread of its own, so that a ping does not include the wait for the next frame.
#pragma once

#include <mutex>
#include <thread>

#include "shared/transport/status_poller.hpp"

namespace wingmate::app {

class ServerSearch {
 public:
  /// Broadcasts on the LAN, and asks each of `servers`, until it is destroyed.
  ServerSearch(transport::StatusPoller poller, const std::vector<transport::Address>& servers)
      : poller_(std::move(poller)) {
    poller_.search_lan();
    for (const transport::Address& server : servers) poller_.ask(server);
    thread_ = std::jthread([this](const std::stop_token& stop) {
      for (; !stop.stop_requested(); std::this_thread::sleep_for(kPollEvery)) {
        const std::scoped_lock lock(mutex_);
        poller_.poll(Clock::now());
      }
    });
  }

  [[nodiscard]] std::vector<transport::FoundServer> found_servers() const {
    const std::scoped_lock lock(mutex_);
    return poller_.found_servers();
  }

 private:
  static constexpr std::chrono::milliseconds kPollEvery{2};

  transport::StatusPoller poller_;
  mutable std::mutex mutex_;
  std::jthread thread_;
};

}  // namespace wingmate::app
