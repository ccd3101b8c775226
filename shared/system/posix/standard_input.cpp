#include "shared/system/standard_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

namespace wingmate {

std::string take_standard_input() {
  constexpr std::size_t kMostBytes = 16 << 10;
  std::string text;
  // Reading a terminal from the background would stop the program.
  if (const pid_t foreground = tcgetpgrp(STDIN_FILENO); foreground > 0 && foreground != getpgrp())
    return text;
  std::array<char, 1024> part{};
  for (pollfd input{STDIN_FILENO, POLLIN};
       text.size() + part.size() <= kMostBytes && poll(&input, 1, 0) > 0;) {
    const ssize_t size = read(STDIN_FILENO, part.data(), part.size());
    if (size <= 0) break;
    text.append(part.data(), static_cast<std::size_t>(size));
  }
  return text;
}

}  // namespace wingmate
