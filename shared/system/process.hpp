// What the system does to a running program, and what it tells it.
#pragma once

#include <cstdint>
#include <string>

#include "shared/core/time.hpp"

namespace wingmate {

enum class StopRequest : std::uint8_t {
  None,
  Gentle,  ///< A first SIGTERM, as a service manager sends: there is time to finish up.
  AtOnce,
};

/// Makes a closed pipe, or a file that may not grow, an error of the write that meets it.
void ignore_write_signals();
/// Does that too, and from now on a signal to stop only shows in `stop_request`.
void catch_stop_signals();
[[nodiscard]] StopRequest stop_request();

/// Raises the open-file limit as far as allowed. Call it before opening hundreds of sockets.
void allow_many_sockets();
/// The CPU time that the program has used so far.
[[nodiscard]] Seconds cpu_time();
/// In the user's time zone, as 2031-12-24.
[[nodiscard]] std::string today();
/// Asking OpenGL would load its emulator, which takes longer than all the rest of starting up.
[[nodiscard]] bool has_graphics_device();

}  // namespace wingmate
