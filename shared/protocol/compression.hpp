// zstd, with a bound on what a stranger's bytes may unpack to.
#pragma once

#include "shared/core/bytes.hpp"
#include "shared/core/result.hpp"

namespace wingmate::protocol {

/// zstd's levels.
enum class Effort : std::uint8_t {
  Quick = 1,  ///< For inside a tick or a frame.
  Thorough = 16,
};

[[nodiscard]] Bytes compress(ByteView bytes, Effort effort = Effort::Quick);
[[nodiscard]] Result<Bytes> decompress(ByteView compressed, std::size_t most_bytes);

}  // namespace wingmate::protocol
