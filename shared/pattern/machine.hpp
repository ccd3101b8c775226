// Runs bytecode: one machine serves all the scripts that wake on one tick.
#pragma once

#include "shared/pattern/bullets.hpp"

namespace wingmate::pattern {

/// A script that takes more steps than this without waiting is ended.
inline constexpr std::int64_t kMostStepsWithoutWait = 500'000;
/// All scripts together get this many steps a tick, and more for each bullet that the barrage may hold.
/// Those that find none left wait for the next tick.
inline constexpr std::int64_t kStepsPerTick = 1'000'000;
inline constexpr std::int64_t kStepsPerTickAndBullet = 4;
/// Longer waits and terms are cut to this, which is over four hours.
inline constexpr std::int32_t kLongestWaitTicks = 1'000'000;

/// The bullet or emitter that a script runs on, as it is on this tick.
struct Body {
  Controls controls;
  Vec2 position;
  float aim = 0;  ///< The direction of its target, once `aimed`.
  bool aimed = false;
  bool muted = false;
};

/// How a script's turn ended.
struct Pause {
  std::int32_t ticks = 0;  ///< Until its next turn; 0 if it has ended and its ramps have too.
  bool vanished = false;
};

class Machine {
 public:
  Machine(Library library, const Surroundings& surroundings, BarrageTick now, Bullets& bullets);

  /// Runs script `i` until it waits or ends.
  Pause run(Scripts& scripts, std::size_t i, Body& body);

  /// Gives the bullets fired so far their velocities, all at once. Until then they have none.
  void launch();

  /// Takes a bullet out of the scripted ones; unless it vanished, it flies on among the plain ones.
  /// No bullet may be waiting for `launch`.
  void retire(std::size_t i, bool vanished);

  [[nodiscard]] Library library() const { return library_; }
  [[nodiscard]] const PerSeat<Vec2>& targets() const { return surroundings_.targets; }
  [[nodiscard]] BarrageTick now() const { return now_; }
  [[nodiscard]] std::int64_t steps_taken() const { return steps_allowed() - steps_left_; }

 private:
  [[nodiscard]] std::int64_t steps_allowed() const {
    return kStepsPerTick + kStepsPerTickAndBullet * static_cast<std::int64_t>(surroundings_.most_bullets);
  }
  Pause execute(Scripts& scripts, std::size_t i, Body& body);
  double aim_of(const Script& script, Body& body) const;
  /// Returns whether the scripts may have moved.
  bool fire(Script& script, const Body& body, const Pattern& pattern, const Instruction& instruction);
  void fire_scripted(const Script& parent, Vec2 position, Badge badge, const Routine& routine,
                     Register parameters, std::uint32_t seed);

  Library library_;
  const Surroundings& surroundings_;
  BarrageTick now_;
  Bullets& bullets_;
  std::size_t plain_launched_;
  std::size_t scripted_launched_;
  std::int64_t room_;  ///< For more bullets.
  std::int64_t steps_left_;
  bool has_run_ = false;  ///< The registers are set up late, since on most ticks no script wakes.
  std::array<double, kFirstSlot + kMostSlots> registers_;
};

}  // namespace wingmate::pattern
