// The `wingmate` program, from its arguments to its exit status.
#pragma once

namespace wingmate::app {

[[nodiscard]] int run_program(int argc, const char* const* argv);

}  // namespace wingmate::app
