// Picks the events that a player should hear and see, each once, however often its tick is redone.
#pragma once

#include <optional>
#include <utility>

#include "shared/core/field.hpp"
#include "shared/sim/event.hpp"

namespace wingmate::client {

class Cues {
 public:
  /// Where a tick's events come from.
  enum class Certainty { Guessed, Confirmed };

  explicit Cues(std::optional<Seat> own_seat) : own_seat_(own_seat) {}

  /// Takes the events of one step of `tick`.
  void offer(const sim::Events& events, Tick tick, Certainty certainty);

  [[nodiscard]] sim::Events take() { return std::exchange(due_, {}); }

 private:
  [[nodiscard]] bool is_new(const sim::Event& event);

  std::optional<Seat> own_seat_;
  Tick offered_until_ = 0;
  sim::Events recent_;
  sim::Events due_;
};

}  // namespace wingmate::client
