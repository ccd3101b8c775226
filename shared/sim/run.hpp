// The course of a run: lobby, stages, results, drafts, game over, ending; and pausing.
#pragma once

#include "shared/sim/step.hpp"

namespace wingmate::sim {

inline constexpr Tick kResultsTicks = 7 * kTicksPerSecond;
inline constexpr Tick kContinueTicks = 15 * kTicksPerSecond;
inline constexpr Tick kEndingTicks = 30 * kTicksPerSecond;
/// A game over or an ending ignores buttons for this long, as players are still hammering them.
inline constexpr Tick kNoticeTicks = kTicksPerSecond;
inline constexpr Timer kResumeTicks = 3 * kTicksPerSecond;
/// How long a ship that is down waits for a partner who is away, before the game is over.
inline constexpr Timer kPatienceTicks = 60 * kTicksPerSecond;

enum class Phase : std::uint8_t { Lobby, Playing, Results, GameOver, Ending, Draft, Count };

struct Run {
  Phase phase = Phase::Lobby;
  Tick phase_age = 0;
  std::uint32_t stage = 0;
  Tick stage_age = 0;  ///< Ticks flown in this stage. It scrolls the background.
  Tick began = 0;      ///< The scene's tick at the start. It tells one run from the next.
  Tick elapsed = 0;    ///< Ticks flown in the whole run.
  std::uint32_t continues = 0;
  std::optional<Seat> paused_by;
  Timer patience = 0;  ///< Runs while a ship is down and its partner is away.
  Timer resume = 0;    ///< The countdown after a pause.

  /// Whether it has begun and is not yet decided, so that it can be paused.
  [[nodiscard]] bool under_way() const {
    return phase == Phase::Playing || phase == Phase::Results || phase == Phase::Draft;
  }
  [[nodiscard]] bool paused() const { return paused_by || resume > 0; }
  /// Whether the wait for a partner is more than a hiccup, so that it is shown and may be given up.
  [[nodiscard]] bool stranded() const {
    return patience > 0 && patience <= kPatienceTicks - kNoticeTicks && !paused();
  }

  bool operator==(const Run&) const = default;
  void serialize(auto& archive) {
    archive(phase, phase_age, stage, stage_age, began, elapsed, continues, paused_by, patience, resume);
  }
};

/// Whether things move. They stand still in the lobby, a pause, a draft and a game over, and while nobody can
/// fly because of an outage.
[[nodiscard]] bool in_motion(const Scene& scene);

/// The stage that follows this one's results. None if the ending does, and in a Gauntlet.
[[nodiscard]] std::optional<std::uint32_t> next_stage(const Scene& scene, const content::Content& content);

/// Starts, pauses, resumes, gives up waiting, continues, drafts, retries and retires, as the inputs ask.
void direct_run(const Step& step);

/// Moves on to the next phase when this one is over. Runs after everything has moved.
void advance_run(const Step& step);

}  // namespace wingmate::sim
