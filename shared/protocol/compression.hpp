// zstd, with a bound on what a stranger's bytes may unpack to.
#pragma once

#include "shared/core/bytes.hpp"
#include "shared/core/result.hpp"

namespace wingmate::protocol {

[[nodiscard]] Bytes compress(ByteView bytes);
[[nodiscard]] Result<Bytes> decompress(ByteView compressed, std::size_t most_bytes);

}  // namespace wingmate::protocol
