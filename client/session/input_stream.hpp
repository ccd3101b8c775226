// The player's own inputs: stamped, remembered, and repeated until the server has them.
#pragma once

#include "shared/protocol/messages.hpp"

namespace wingmate::client {

class InputStream {
 public:
  /// The first tick that has no input yet.
  [[nodiscard]] Tick end() const { return end_; }
  /// Adds the input for `tick`, which is `end()` or later. Any ticks before it that were skipped get no
  /// buttons, and are covered if this one is, or else away.
  void record(Tick tick, sim::SeatInput input, Time now);
  /// The server will cover the ship on these ticks, whatever was asked for.
  void cover_from(Tick first);

  /// What was sent for `tick`, if it is remembered.
  [[nodiscard]] std::optional<sim::SeatInput> at(Tick tick) const;
  /// When the input for `tick` was made, and when it first left. None for a skipped tick, which says nothing
  /// of the link.
  [[nodiscard]] std::optional<Time> made_at(Tick tick) const;
  [[nodiscard]] std::optional<Time> sent_at(Tick tick) const;
  /// Whether a packet should leave now: some beat of the room has all its inputs, and they are not all sent.
  /// The beats are `every` ticks apart, and one is at the tick `beat`.
  [[nodiscard]] bool is_due(Tick beat, Tick every) const;

  void acknowledge(Tick received_until);
  /// Gives a packet of all that is unacknowledged, and notes that it left at `now`.
  [[nodiscard]] protocol::Inputs send(Tick known_until, Time now);

 private:
  struct Entry {
    Tick tick = -1;
    sim::SeatInput input;
    std::optional<Time> made;
    std::optional<Time> sent;
  };

  protocol::TickRing<Entry, 256> entries_;
  Tick end_ = 0;
  Tick sent_until_ = 0;
  Tick acknowledged_ = 0;
};

}  // namespace wingmate::client
