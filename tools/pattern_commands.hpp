// `wingmate-tool trace` and `bench`: one BulletML file on the game's engine, with no scene around it.
#pragma once

#include <filesystem>
#include <optional>
#include <ostream>

#include "shared/core/result.hpp"

namespace wingmate::tool {

struct PatternOptions {
  std::filesystem::path file;
  int ticks = 600;
  double rank = 0.5;
  int emitters = 1;
  int every = 30;                    ///< Ticks between the lines of a trace.
  std::optional<double> fixed_rand;  ///< Stands for every $rand.
};

/// Prints where the bullets are, as a line of JSON after every few ticks.
[[nodiscard]] Result<> trace(const PatternOptions& options, std::ostream& out);

/// Prints, as JSON, how much work the pattern was and how much CPU time that took.
[[nodiscard]] Result<> bench(const PatternOptions& options, std::ostream& out);

}  // namespace wingmate::tool
