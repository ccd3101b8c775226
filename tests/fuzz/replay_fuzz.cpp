// A replay that opens also shows and verifies safely. Checksums and compression would stop the fuzzer at the
// door, so the input is tried as a file, and in place of each part of an honest one.
#include "client/replay/projector.hpp"
#include "client/replay/rerun.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/sortie.hpp"

namespace {

using namespace wingmate;

Bytes file_of(ByteView input) {
  using replay::Chunk;
  static const Bytes honest = support::record(support::proving_ground(), support::kFuzzedReplayTicks).file;
  const auto part = static_cast<char>(input.front());
  Bytes bytes(input.begin() + 1, input.end());
  if (part == 'F') return bytes;
  if (part == 'P' || part == 'I') {
    return support::with_stretch(honest, 0, [&](replay::Stretch& stretch) {
      (part == 'P' ? stretch.pictures : stretch.inputs) = protocol::compress(bytes);
    });
  }
  return support::rewrite(honest, [&](Chunk::Kind kind, Bytes& payload) {
    if (kind == static_cast<Chunk::Kind>(part))
      payload = kind == Chunk::Kind::Head ? protocol::compress(bytes) : bytes;
  });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const content::SharedContent content = support::proving_ground();
  if (size == 0) return 0;
  Result<replay::Replay> replay = replay::Replay::open(file_of({data, size}));
  if (!replay) return 0;
  static_cast<void>(replay->art());
  if (data[0] != 'P') static_cast<void>(replay::verify(*replay, content));
  Result<replay::Projector> projector = replay::Projector::load(std::move(*replay));
  for (const double time : {0.5, 7.0, 1e6}) {
    if (projector) projector->play_to(time);
  }
  return 0;
}
