// zstd, with a bound on what a stranger's bytes may unpack to.
#pragma once

#include "shared/core/bytes.hpp"
#include "shared/core/result.hpp"

namespace wingmate::protocol {

inline constexpr std::size_t kMostUnpackedBytes = 64 << 20;

[[nodiscard]] Bytes compress(ByteView bytes);
[[nodiscard]] Result<Bytes> decompress(ByteView compressed);

}  // namespace wingmate::protocol
