// Runs a recorder away from the frame: on a thread, or in a browser in a web worker.
#pragma once

#include <functional>
#include <memory>

#include "client/replay/recorder.hpp"

namespace wingmate::app {

class RecorderHost {
 public:
  /// Is given what a file has grown by, and whether it has reached its limits before the end of its run.
  using Output = std::function<void(ByteView bytes, bool full)>;

  RecorderHost();
  /// Waits for the thread. A web worker goes on by itself, and its outputs are called later.
  ~RecorderHost();

  /// These are passed on to a `replay::Recorder`. Each run must `finish` before the next begins.
  void begin(content::SharedContent content, replay::RecorderOptions options, sim::Scene opening,
             Output output);
  void set_names(const PerSeat<std::string>& names);
  void step(const sim::TickInput& input);
  void skip_to(const sim::Scene& scene);
  void finish();

  /// Runs `job` on the thread that calls the outputs. In a browser that is at once, so bytes of earlier ticks
  /// may still follow it.
  void post(std::function<void()> job);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace wingmate::app
