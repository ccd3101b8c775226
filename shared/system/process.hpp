// What the system does to a running program, and what it tells it.
#pragma once

#include <cstdint>
#include <string>

#include "shared/core/time.hpp"

namespace wingmate {

enum class StopRequest : std::uint8_t {
  None,
  Gentle,  ///< A first SIGTERM, as a service manager sends, or Ctrl-Break: there is time to finish up.
  AtOnce,
};

/// Call it first. A closed pipe, or a file that may not grow, becomes an error of the write that meets it.
/// On Windows the program takes up the terminal that started it, speaks UTF-8 there, and gets fine timers.
void prepare_process();
/// Does that too, and from now on a signal to stop only shows in `stop_request`.
void catch_stop_signals();
[[nodiscard]] StopRequest stop_request();

/// False if whatever is written there is lost, as it is when Windows starts the game from its icon.
[[nodiscard]] bool has_standard_error();

/// Never wakes early, and is seldom a millisecond late. On Windows the standard library's is both.
void sleep_until(Time time);

/// Raises the open-file limit as far as allowed. Call it before opening hundreds of sockets.
void allow_many_sockets();
/// The CPU time that the program has used so far.
[[nodiscard]] Seconds cpu_time();
/// In the user's time zone, as 2031-12-24.
[[nodiscard]] std::string today();
/// Whether there is a real GPU. An emulated one is slow even to load.
[[nodiscard]] bool has_graphics_device();

}  // namespace wingmate
