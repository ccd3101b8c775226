// Turns BulletML into bytecode.
#pragma once

#include <cstddef>
#include <string_view>

#include "shared/core/result.hpp"
#include "shared/pattern/program.hpp"

namespace wingmate::pattern {

inline constexpr std::size_t kMostPatternBytes = 1 << 20;
/// Counted with every reference written out in place.
inline constexpr std::size_t kMostInstructions = 1 << 18;

/// `xml` is a file's bytes, as found. An error reads "FILE:LINE: cause".
[[nodiscard]] Result<Program> compile(std::string_view xml, std::string_view file_name);

}  // namespace wingmate::pattern
