// Computer pilots. They press the same buttons as a person, and know no more than the screen shows.
#pragma once

#include "client/session/dodge.hpp"
#include "client/session/flight.hpp"
#include "shared/core/random.hpp"

namespace wingmate::client {

/// Dodges, aims, collects, bombs and revives. The same seed in the same scenes flies the same way.
class Autopilot {
 public:
  /// A leader also continues after a game over and leaves the ending. A wingman lets its person decide.
  enum class Role { Leader, Wingman };

  explicit Autopilot(std::uint32_t seed, Role role = Role::Leader) : random_(seed), role_(role) {}

  [[nodiscard]] sim::Buttons fly(const sim::Scene& scene, const content::Content& content, Seat seat);

  sim::Buttons operator()(const ShownScene* shown, Seat seat) {
    return shown != nullptr ? fly(shown->scene, shown->content, seat) : 0;
  }

 private:
  [[nodiscard]] sim::Buttons signal(const sim::Ship& ship);
  [[nodiscard]] sim::Buttons bomb(const sim::Ship& ship, const sim::Ship& partner);
  [[nodiscard]] sim::Buttons steer(const sim::Scene& scene, const content::Content& content, Seat seat);

  Random random_;
  Role role_;
  Move move_;
  Tick next_decision_ = 0;
  bool was_down_ = false;
};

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

/// Wanders, but also bombs, dies and rescues its partner, so that it meets every rule that fairness rests on.
class Daredevil {
 public:
  explicit Daredevil(std::uint32_t seed) : wanderer_(seed), random_(~seed) {}

  sim::Buttons operator()(const ShownScene* shown, Seat seat);

 private:
  Wanderer wanderer_;
  Random random_;
};

}  // namespace wingmate::client
