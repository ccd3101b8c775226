// One player's inputs on their way into the scene, and what the server does when they are not there.
#pragma once

#include "shared/protocol/messages.hpp"
#include "shared/sim/ships.hpp"

namespace wingmate::server {

/// After this many guessed ticks in a row the ship leaves play.
inline constexpr Tick kSilenceTicks = 30;
/// Cover is the safety that a ship has while its player cannot see the true game. It comes from a budget, and
/// a ship that has none left leaves play. So a client that asks for cover to slip past bullets is soon
/// unarmed.
inline constexpr Tick kMostCoverTicks = 180;
inline constexpr Tick kLeastCoverCost = 10;
inline constexpr Tick kTicksToEarnCover = 10;

class InputBuffer {
 public:
  /// For a seat whose player is known to be gone, so that not even one input is guessed.
  [[nodiscard]] static InputBuffer of_absent_player();

  /// `next_tick` is the tick that the scene takes next, and `clock` the room's. Returns how many inputs came
  /// too late.
  std::uint32_t receive(const protocol::Inputs& inputs, Tick next_tick, Tick clock);
  /// Whether the player is flying, so that the room should wait for their inputs.
  [[nodiscard]] bool awaited() const { return awaited_; }
  [[nodiscard]] bool being_guessed() const { return guesses_in_a_row_ > 0; }
  [[nodiscard]] bool lacks(Tick tick) const { return awaited_ && tick >= received_until_; }
  /// The buttons and presence to apply to `ship` on `tick`. Call it once for each tick, in order.
  [[nodiscard]] sim::SeatInput take(Tick tick, const sim::Ship& ship);
  /// Without the patience and the counts, which are the room's to add.
  [[nodiscard]] std::optional<protocol::InputReceipt> take_receipt(Tick snapshot_tick);
  /// Forgets the timing of the old connection.
  void reconnect();

  /// The last tick on which the buttons changed.
  [[nodiscard]] Tick last_active() const { return last_active_; }

 private:
  struct Slot {
    Tick tick = -1;
    sim::SeatInput input;
  };

  void take_late(Tick tick, sim::Buttons buttons, Tick next_tick);
  [[nodiscard]] sim::Presence grant(sim::Presence asked, bool in_play);
  [[nodiscard]] bool spend_cover();

  Tick received_until_ = 0;
  bool has_heard_ = false;
  bool awaited_ = false;
  std::optional<protocol::InputArrival> slowest_;

  sim::Buttons held_ = 0;
  sim::Buttons late_taps_ = 0;
  Tick last_active_ = 0;

  Tick guesses_in_a_row_ = 0;
  Tick guessed_until_ = 0;
  /// The first tick that the player chose while knowing of every guess. None until they have said so.
  std::optional<Tick> informed_from_ = 0;
  Tick cover_credit_ = kMostCoverTicks * kTicksToEarnCover;
  Tick covered_for_ = 0;

  protocol::TickRing<Slot, 256> slots_;  ///< Last, so that the rest shares its cache lines.
};

}  // namespace wingmate::server
