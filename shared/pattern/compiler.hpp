// Turns BulletML into bytecode.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "shared/core/result.hpp"
#include "shared/pattern/program.hpp"

namespace wingmate::pattern {

inline constexpr std::size_t kMostPatternBytes = 1 << 20;
/// Counted with every reference written out in place.
inline constexpr std::size_t kMostInstructions = 1 << 18;
/// The most `Program::weight` of one pattern, and also of all that are loaded together.
inline constexpr std::size_t kMostWeight = 1 << 21;

/// `xml` is a file's bytes, as found. An error reads "FILE:LINE: cause".
/// `warnings`, if given, gains "FILE:LINE: warning: cause" for each form that runs but is probably a slip.
[[nodiscard]] Result<Program> compile(std::string_view xml, std::string_view file_name,
                                      std::vector<std::string>* warnings = nullptr);

}  // namespace wingmate::pattern
