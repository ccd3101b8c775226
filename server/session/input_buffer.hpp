// One player's inputs on their way into the scene, and what the server does when they are not there.
#pragma once

#include <optional>

#include "shared/protocol/messages.hpp"

namespace wingmate::server {

/// After this many ticks without an input the ship leaves play.
inline constexpr Tick kSilenceTicks = 30;

/// Cover is the safety that a ship has on a guessed tick. It comes from a budget, so that a client
/// which withholds inputs to slip past bullets soon has none.
inline constexpr Tick kMostCoverTicks = 90;
inline constexpr Tick kLeastCoverCost = 10;
inline constexpr Tick kTicksToEarnCover = 20;

class InputBuffer {
 public:
  /// `next_tick` is the tick that the scene takes next. Returns how many inputs came too late.
  std::uint32_t receive(const protocol::Inputs& inputs, Tick next_tick);

  /// The buttons and presence to apply on `tick`. Call it once for each tick, in order.
  [[nodiscard]] sim::SeatInput take(Tick tick);

  [[nodiscard]] std::optional<protocol::InputReceipt> take_receipt(Tick snapshot_tick);

  /// Forgets the timing of the old connection.
  void reconnect() { newest_arrived_.reset(); }

  [[nodiscard]] bool away() const { return silent_for_ > kSilenceTicks; }
  /// The last tick on which the buttons changed.
  [[nodiscard]] Tick last_active() const { return last_active_; }

 private:
  struct Slot {
    Tick tick = -1;
    sim::Buttons buttons = 0;
    bool seen = false;  ///< The player chose these buttons while seeing the game.
  };

  void take_late(Tick tick, sim::Buttons buttons, Tick next_tick, Tick client_lead);
  [[nodiscard]] bool spend_cover();

  protocol::TickRing<Slot, 256> slots_;
  Tick received_until_ = 0;
  std::optional<Tick> newest_arrived_;
  Tick longest_gap_ = 0;
  std::uint32_t late_inputs_ = 0;

  sim::Buttons held_ = 0;
  sim::Buttons late_taps_ = 0;
  Tick silent_for_ = kSilenceTicks + 1;
  Tick misplaced_until_ = 0;
  Tick last_active_ = 0;

  Tick cover_credit_ = kMostCoverTicks * kTicksToEarnCover;
  Tick covered_for_ = 0;
};

}  // namespace wingmate::server
