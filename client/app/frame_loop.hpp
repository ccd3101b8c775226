// One frame of the game as one function, for whatever drives the program to call.
#pragma once

#include <functional>
#include <future>
#include <mutex>
#include <thread>

#include "client/app/app.hpp"
#include "client/platform/frame_pacer.hpp"
#include "client/platform/frame_times.hpp"

namespace wingmate::app {

class FrameLoop {
 public:
  FrameLoop(App& app, platform::Monitor& monitor, Time start, std::function<Time()> clock = Clock::now)
      : app_(app),
        monitor_(monitor),
        clock_(std::move(clock)),
        start_(start),
        pacer_(start),
        last_served_(start) {}

  /// Reads the hands, serves the network, and draws if a picture is due. It waits for nothing but vsync, and
  /// needs no other thread. Gives the time at which to call it again: a tick from now at most, however seldom
  /// it draws.
  [[nodiscard]] Time run_frame();
  /// For another thread, once a tick: keeps the seats if `run_frame` is stuck, as it may be while the window
  /// is hidden or dragged. Gives the time at which to call it again.
  [[nodiscard]] Time keep_alive();

  [[nodiscard]] platform::FrameReport report() const { return times_.report(pacer_.due() - start_); }

 private:
  void present(Time began, int rate);

  App& app_;
  platform::Monitor& monitor_;
  std::function<Time()> clock_;
  Time start_;
  platform::FramePacer pacer_;
  platform::FrameTimes times_;
  Time last_served_;
  std::mutex app_in_use_;  ///< Never held round a call that may block.
};

/// The line that --report prints.
[[nodiscard]] std::string to_json(const client::Report& report, const platform::FrameReport& frames);

/// Calls `keep_alive` on a thread of its own, for as long as it lives.
class KeepAlive {
 public:
  explicit KeepAlive(FrameLoop& loop);
  ~KeepAlive() { ending_.set_value(); }

 private:
  std::promise<void> ending_;
  std::jthread thread_;
};

}  // namespace wingmate::app
