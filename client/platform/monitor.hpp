// A display, as the frame loop times it. The window is one, and tests have a model of one.
#pragma once

namespace wingmate::platform {

class Monitor {
 public:
  virtual ~Monitor() = default;

  /// In whole hertz, as the system gives it.
  [[nodiscard]] virtual int refresh_rate() const = 0;
  /// Whether `present` has been asked to wait for a refresh. Not every driver does as it is asked.
  [[nodiscard]] virtual bool vsync() const = 0;
  /// Under vsync it completes the frame's drawing, so that all the time that `present` takes is waiting.
  virtual void finish() = 0;
  virtual void present() = 0;
};

}  // namespace wingmate::platform
