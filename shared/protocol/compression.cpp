#include "shared/protocol/compression.hpp"

#include <zstd.h>

namespace wingmate::protocol {

Bytes compress(ByteView bytes, Effort effort) {
  Bytes out(ZSTD_compressBound(bytes.size()));
  out.resize(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), static_cast<int>(effort)));
  return out;
}

Result<Bytes> decompress(ByteView compressed, std::size_t most_bytes) {
  // zstd's "unknown" and "error" are huge sizes too.
  const auto size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
  if (size > most_bytes) return fail("it does not unpack to {} bytes or fewer", most_bytes);
  Bytes out(size);
  if (ZSTD_decompress(out.data(), out.size(), compressed.data(), compressed.size()) != size) {
    return fail("its compressed data is damaged");
  }
  return out;
}

}  // namespace wingmate::protocol
