#include "server/session/input_tape.hpp"

#include "shared/core/archive.hpp"
#include "shared/protocol/input_runs.hpp"

namespace wingmate::server {
namespace {

/// So many ticks with the same inputs. A tape is these, end to end.
struct Stint {
  std::uint32_t ticks = 0;
  PerSeat<std::uint32_t> packed{};

  void serialize(auto& archive) { archive(ticks, packed[0], packed[1]); }
};

constexpr std::size_t kMostStintBytes = 9;

}  // namespace

void InputTape::write_latest(Bytes& out) const {
  if (repeats_ > 0) Writer{out}(Stint{repeats_, {protocol::pack(latest_[0]), protocol::pack(latest_[1])}});
}

bool InputTape::append(const SeatInputs& inputs) {
  if (inputs != latest_) {
    write_latest(bytes_);
    latest_ = inputs;
    repeats_ = 0;
  }
  ++repeats_;
  return ++ticks_ <= kMostTapeTicks && bytes_.size() + kMostStintBytes <= kMostTapeBytes;
}

Bytes InputTape::bytes() const {
  Bytes whole = bytes_;
  write_latest(whole);
  return whole;
}

Result<> play_tape(ByteView tape, const std::function<bool(const SeatInputs&)>& take) {
  return read_whole(tape, [&](Reader& reader) {
    std::uint64_t ticks = 0;
    for (Stint stint; !reader.finished();) {
      reader(stint);
      Reader::require((ticks += stint.ticks) <= kMostTapeTicks, "the run is too long");
      const SeatInputs inputs{protocol::unpack(stint.packed[0]), protocol::unpack(stint.packed[1])};
      for (; stint.ticks > 0; --stint.ticks) Reader::require(take(inputs), "it was stopped");
    }
  });
}

}  // namespace wingmate::server
