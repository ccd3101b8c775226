// Finds a mode or a difficulty by the name that the leaderboards' file and their page give it.
#pragma once

#include <optional>
#include <string_view>

#include "shared/sim/rules.hpp"

namespace wingmate::server {

/// The reverse of `name_of`.
template <class Choice>
[[nodiscard]] std::optional<Choice> named(std::string_view name) {
  for (Choice choice{}; choice != Choice::Count; choice = static_cast<Choice>(static_cast<int>(choice) + 1)) {
    if (name_of(choice) == name) return choice;
  }
  return std::nullopt;
}

}  // namespace wingmate::server
