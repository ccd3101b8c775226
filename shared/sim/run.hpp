// The course of a run: lobby, stages, results, game over, ending; and pausing.
#pragma once

#include "shared/sim/step.hpp"

namespace wingmate::sim {

inline constexpr Tick kResultsTicks = 7 * kTicksPerSecond;
inline constexpr Tick kContinueTicks = 15 * kTicksPerSecond;
inline constexpr Tick kEndingTicks = 30 * kTicksPerSecond;
/// A game over or an ending ignores buttons for this long, as players are still hammering them.
inline constexpr Tick kNoticeTicks = kTicksPerSecond;
inline constexpr Timer kResumeTicks = 3 * kTicksPerSecond;
/// A pause ends by itself once whoever called it has been away for this long, with the partner there.
inline constexpr Timer kPatienceTicks = 10 * kTicksPerSecond;

enum class Phase : std::uint8_t { Lobby, Playing, Results, GameOver, Ending, Count };

struct Run {
  Phase phase = Phase::Lobby;
  Tick phase_age = 0;
  std::uint32_t stage = 0;
  Tick stage_age = 0;  ///< Ticks flown in this stage. It scrolls the background.
  Tick elapsed = 0;    ///< Ticks flown in the whole run.
  std::uint32_t continues = 0;
  std::optional<Seat> paused_by;
  Timer patience = 0;  ///< Runs while `paused_by` is away.
  Timer resume = 0;    ///< The countdown after a pause.

  [[nodiscard]] bool paused() const { return paused_by || resume > 0; }

  bool operator==(const Run&) const = default;
  void serialize(auto& archive) {
    archive(phase, phase_age, stage, stage_age, elapsed, continues, paused_by, patience, resume);
  }
};

/// Whether things move. They stand still in the lobby, a pause and a game over, and while nobody can fly
/// because of an outage.
[[nodiscard]] bool in_motion(const Scene& scene);

/// Starts, pauses, resumes, continues and retires, as the inputs ask.
void direct_run(const Step& step);

/// Moves on to the next phase when this one is over. Runs after everything has moved.
void advance_run(const Step& step);

}  // namespace wingmate::sim
