// Pilots that do not dodge, for measuring the netcode: they are hit often, and hard to guess.
#pragma once

#include "client/session/shown_scene.hpp"
#include "shared/core/random.hpp"

namespace wingmate::client {

/// Moves like a restless person and ignores bullets. It needs no scene.
class Wanderer {
 public:
  explicit Wanderer(std::uint32_t seed) : random_(seed) {}

  sim::Buttons operator()(const ShownScene* shown, Seat seat);

 private:
  Random random_;
  sim::Buttons held_ = 0;
  Tick until_change_ = 0;
  Tick ticks_ = 0;
  Vec2 reckoned_ = sim::kShipStarts[0];
};

/// Wanders, but also bombs, calls and answers overdrives, signals, dies and rescues its partner, so that it
/// meets every rule that fairness rests on.
class Daredevil {
 public:
  explicit Daredevil(std::uint32_t seed) : wanderer_(seed), random_(~seed) {}

  sim::Buttons operator()(const ShownScene* shown, Seat seat);

 private:
  Wanderer wanderer_;
  Random random_;
};

}  // namespace wingmate::client
