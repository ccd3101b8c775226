// Why two friends cannot reach each other, in words that suit either of them.
#pragma once

#include <optional>
#include <string>

#include "shared/reach/invite.hpp"

namespace wingmate::reach {

enum class Obstacle : std::uint8_t {
  Unknown,
  BothChangePorts,
  HostChangesPorts,
  GuestChangesPorts,
  HostUnseen,
  GuestUnseen,
  SameRouter,
  Count
};

/// What is likely to stand between two who could not meet at once. `Unknown` if punching should work.
[[nodiscard]] Obstacle obstacle_between(const Contact& host, const Contact& guest);

/// The cause, and then what will work.
[[nodiscard]] std::string explain(Obstacle obstacle);

[[nodiscard]] inline bool share_public_address(const Contact& one, const Contact& other) {
  return one.seen && other.seen && one.seen->ip == other.seen->ip;
}

}  // namespace wingmate::reach
