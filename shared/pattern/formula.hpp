// Reads the arithmetic inside a BulletML element, such as `360 / (2 + $rank * 10)`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/core/result.hpp"
#include "shared/pattern/program.hpp"

namespace wingmate::pattern {

inline constexpr std::size_t kMostParameters = 32;
inline constexpr std::size_t kDeepestFormula = 64;

/// `offset + scale * source`, before registers are given out.
struct Operand {
  enum class Source : std::uint8_t { Nothing, Rank, Parameter, Temporary };

  double offset = 0;
  double scale = 0;
  Source source = Source::Nothing;
  std::size_t index = 0;  ///< The N of $N, or which temporary, from 0.
};

[[nodiscard]] constexpr Operand negated(Operand operand) {
  return {-operand.offset, -operand.scale, operand.source, operand.index};
}

/// After its steps have run, a formula's value is `result`.
struct Formula {
  struct Step {
    Op op;
    std::size_t temporary;
    Operand operand;
  };

  std::vector<Step> steps;
  Operand result;
  std::size_t parameters = 0;  ///< The highest N of any $N.
  bool has_parameter_zero = false;
  std::string oddity;  ///< The first thing in it that is probably a slip, if any.
};

[[nodiscard]] Result<Formula> parse_formula(std::string_view text);

}  // namespace wingmate::pattern
