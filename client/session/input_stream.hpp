// The player's own inputs: stamped, remembered, and repeated until the server has them.
#pragma once

#include <optional>

#include "shared/protocol/messages.hpp"

namespace wingmate::client {

class InputStream {
 public:
  /// The first tick that has no input yet.
  [[nodiscard]] Tick end() const { return end_; }

  /// Adds the input for `tick`, which is `end()` or later. `seen` says that the player could see the game.
  void record(Tick tick, sim::Buttons buttons, bool seen, Time now);

  /// What was sent for `tick`, if it is remembered. Its presence is `Away` if the player could not see.
  [[nodiscard]] std::optional<sim::SeatInput> at(Tick tick) const;
  /// When the packet whose newest input was `tick` left.
  [[nodiscard]] std::optional<Time> sent_at(Tick tick) const;

  /// True if that is news.
  bool acknowledge(Tick received_until);
  [[nodiscard]] protocol::Inputs packet(Tick known_until) const;

 private:
  struct Entry {
    Tick tick = -1;
    sim::Buttons buttons = 0;
    bool seen = false;
    Time sent;
  };

  protocol::TickRing<Entry, 256> entries_;
  Tick end_ = 0;
  Tick acknowledged_ = 0;
};

}  // namespace wingmate::client
