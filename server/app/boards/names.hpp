// Modes and difficulties by name, as the leaderboards' file, their page and the operator's reports have them.
#pragma once

#include <optional>
#include <string_view>

#include "shared/sim/rules.hpp"

namespace wingmate::server {

[[nodiscard]] inline std::string_view name_of(sim::Mode mode) {
  return sim::kModeNames[static_cast<std::size_t>(mode)];
}

[[nodiscard]] inline std::string_view name_of(content::Difficulty difficulty) {
  return content::kDifficultyNames[static_cast<std::size_t>(difficulty)];
}

/// The reverse of those.
template <class Choice>
[[nodiscard]] std::optional<Choice> named(std::string_view name) {
  for (Choice choice{}; choice != Choice::Count; choice = static_cast<Choice>(static_cast<int>(choice) + 1)) {
    if (name_of(choice) == name) return choice;
  }
  return std::nullopt;
}

}  // namespace wingmate::server
