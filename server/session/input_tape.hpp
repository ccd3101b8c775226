// Both seats' inputs for a whole run. A tick that is like the one before costs a comparison, and no memory.
#pragma once

#include <functional>

#include "shared/core/bytes.hpp"
#include "shared/core/result.hpp"
#include "shared/core/time.hpp"
#include "shared/sim/input.hpp"

namespace wingmate::server {

/// Two people who never rest their fingers fill this in about two hours.
inline constexpr std::size_t kMostTapeBytes = 512 << 10;
/// Pauses count.
inline constexpr Tick kMostTapeTicks = 3 * 60 * 60 * kTicksPerSecond;

using SeatInputs = PerSeat<sim::SeatInput>;

class InputTape {
 public:
  InputTape() = default;
  /// Goes on from what `bytes` gave after so many ticks.
  InputTape(Bytes bytes, Tick ticks) : bytes_(std::move(bytes)), ticks_(ticks) {}

  /// False if the tape is now past its limits, and so of no use.
  [[nodiscard]] bool append(const SeatInputs& inputs);
  [[nodiscard]] Bytes bytes() const;

 private:
  void write_latest(Bytes& out) const;

  Bytes bytes_;
  Tick ticks_ = 0;
  SeatInputs latest_;
  std::uint32_t repeats_ = 0;  ///< Ticks of `latest_` that are not yet in `bytes_`.
};

/// Calls `take` for each tick on a tape, for as long as it gives true.
[[nodiscard]] Result<> play_tape(ByteView tape, const std::function<bool(const SeatInputs&)>& take);

}  // namespace wingmate::server
