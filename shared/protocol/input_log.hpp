// The inputs that the server applied on recent ticks. The server writes one, and each client copies it.
#pragma once

#include <optional>
#include <vector>

#include "shared/protocol/input_runs.hpp"
#include "shared/protocol/tick_ring.hpp"

namespace wingmate::protocol {

struct RunStart {
  Tick tick = 0;
  sim::Rules rules;

  void serialize(auto& archive) { archive(tick, rules); }
};

/// A stretch of the log, as it travels.
struct InputSpan {
  Tick first = 0;
  PerSeat<InputRuns> seats;
  std::vector<RunStart> starts;

  void serialize(auto& archive) { archive(first, seats, starts); }
};

/// The most ticks that one span holds, which keeps the worst snapshot within one packet.
inline constexpr Tick kMostSpanTicks = 112;

class InputLog {
 public:
  /// It holds the ticks from `first()` up to, but not including, `end()`: about half a minute.
  [[nodiscard]] Tick first() const { return first_; }
  [[nodiscard]] Tick end() const { return end_; }
  [[nodiscard]] sim::TickInput at(Tick tick) const;

  void append(const sim::TickInput& input);

  /// Fills `span` with the ticks from `from` on, or with the oldest of them if they are too many.
  void copy_since(Tick from, InputSpan& span) const;

  /// Takes in what is new in `span`. If ticks are missing before it, the log starts afresh there.
  void merge(const InputSpan& span);

 private:
  void extend_to(Tick end);

  TickRing<PerSeat<sim::SeatInput>, 2048> seats_;
  std::vector<RunStart> starts_;
  Tick first_ = 0;
  Tick end_ = 0;
};

}  // namespace wingmate::protocol
