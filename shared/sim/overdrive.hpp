// The team's gauge, which risk fills, and the overdrive that it buys.
//
// An overdrive only adds damage, and what damage does is always `kGuessHorizon` ticks off. So the gauge may
// be spent at once, although the partner's guessed grazes helped to fill it.
#pragma once

#include "shared/sim/step.hpp"

namespace wingmate::sim {

inline constexpr std::uint16_t kFullGauge = 1000;
inline constexpr std::uint16_t kGaugePerGraze = 8;
inline constexpr std::uint16_t kGaugePerAbsorption = 12;
inline constexpr std::uint16_t kGaugePerCloseKill = 20;
inline constexpr float kCloseKillRange = 180;

inline constexpr Timer kOverdriveTicks = 5 * kTicksPerSecond;
inline constexpr Timer kAnswerTicks = kTicksPerSecond;
inline constexpr float kOverdriveDamage = 1.6F;

struct Overdrive {
  std::uint16_t gauge = 0;
  Timer left = 0;
  Timer length = kOverdriveTicks;
  Timer answer = 0;  ///< It can be doubled while this runs.
  Seat caller = 0;
  bool doubled = false;  ///< It lasts twice as long, and its gems pay double.

  [[nodiscard]] bool on() const { return left > 0; }
  [[nodiscard]] bool ready() const { return gauge == kFullGauge; }

  bool operator==(const Overdrive&) const = default;
  void serialize(auto& archive) { archive(gauge, left, length, answer, caller, doubled); }
};

/// Credits a risk that `seat` took. A ship with no partner in play answers its own overdrive this way.
void charge_gauge(const Step& step, Seat seat, std::uint16_t amount);

/// Spends a full gauge, or answers the partner who just did.
void press_overdrive(const Step& step, Seat seat);
void step_overdrive(const Step& step);

}  // namespace wingmate::sim
