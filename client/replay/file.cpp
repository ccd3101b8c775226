#include "client/replay/file.hpp"

#include <algorithm>

namespace wingmate::replay {
namespace {

/// As with PNG's, a transfer that converts line endings breaks it, and so is caught.
constexpr std::string_view kSignature = "Wingmate replay\r\n\x1a\n";

struct ChunkHead {
  std::uint32_t kind = 0;
  std::uint32_t size = 0;
  std::uint32_t checksum = 0;
};

std::uint32_t checksum_of_chunk(std::uint32_t kind, ByteView payload) {
  return static_cast<std::uint32_t>(XXH3_64bits_withSeed(payload.data(), payload.size(), kind));
}

}  // namespace

Bytes begin_file() {
  Bytes file(kSignature.begin(), kSignature.end());
  file.push_back(kFormat);
  return file;
}

void append_chunk(Bytes& file, Chunk chunk) {
  const auto kind = static_cast<std::uint32_t>(chunk.kind);
  const ChunkHead head{kind, static_cast<std::uint32_t>(chunk.payload.size()),
                       checksum_of_chunk(kind, chunk.payload)};
  Writer writer{file};
  writer.write(&head, sizeof head);
  writer.write(chunk.payload.data(), chunk.payload.size());
}

Result<ByteView> chunks_of(ByteView file) {
  if (file.size() <= kSignature.size() || !std::equal(kSignature.begin(), kSignature.end(), file.begin()))
    return fail("it is not a Wingmate replay");
  if (const std::uint8_t format = file[kSignature.size()]; format != kFormat)
    return format == 0 ? fail("it is damaged before its first frame")
                       : fail("it has format {}, which needs a newer Wingmate", format);
  return file.subspan(kSignature.size() + 1);
}

Result<Chunk> take_chunk(ByteView& rest) {
  const ByteView all = std::exchange(rest, {});
  ChunkHead head;
  if (all.size() < sizeof head) return fail("cut off");
  std::memcpy(&head, all.data(), sizeof head);
  if (head.size > all.size() - sizeof head) return fail("cut off");
  const ByteView payload = all.subspan(sizeof head, head.size);
  rest = all.subspan(sizeof head + head.size);
  if (head.checksum != checksum_of_chunk(head.kind, payload)) return fail("damaged");
  return Chunk{static_cast<Chunk::Kind>(head.kind), payload};
}

}  // namespace wingmate::replay
