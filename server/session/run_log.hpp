// What a room notes of a run for the leaderboards: who flew, how well, and every input.
#pragma once

#include "server/session/input_tape.hpp"
#include "shared/content/load.hpp"
#include "shared/protocol/boards.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::server {

/// A ship that its link covers cannot be hit. A run is left out if that was so for longer than both of these.
/// The worst links on which play is still fair take 8%.
inline constexpr Tick kCoverGraceTicks = 10 * kTicksPerSecond;
inline constexpr Tick kMostCoveredPercent = 10;

/// Someone who looks in for less than both of these leaves a solo run a solo run.
inline constexpr Tick kLongestVisitTicks = 10 * kTicksPerSecond;
inline constexpr Tick kLongestVisitPercent = 10;

struct SeatRecord {
  /// Whoever has flown it for most of its time, if anyone has. An empty name stands for nobody.
  protocol::Flier flier;
  Tick lead = 0;  ///< By how many ticks they are ahead of all the others.
  Tick flown = 0;

  void serialize(auto& archive) { archive(flier, lead, flown); }
};

struct RunRecord {
  std::uint64_t token = 0;  ///< Tells it from all other runs, and stays the same through a restart.
  sim::Rules rules;
  Tick began = 0;
  std::optional<sim::Day> day;  ///< Of a Gauntlet that had the seed of the day on which it began.
  protocol::Feat feat;
  PerSeat<SeatRecord> seats;
  Tick covered_ticks = 0;
  std::optional<Bytes> tape;  ///< From `began` on. None if the run outgrew it.

  [[nodiscard]] bool much_covered() const;

  void serialize(auto& archive) { archive(token, rules, began, day, feat, seats, covered_ticks, tape); }
};

/// A run as the server judged it, to its end or to a restart.
struct JudgedRun {
  content::SharedContent content;
  RunRecord record;
};

class RunLog {
 public:
  /// Starts on the run of `scene`. Only one that is followed `from_start` gets a tape.
  RunLog(std::uint64_t token, const sim::Scene& scene, sim::Day today, bool from_start);
  /// Goes on with a run that was saved along with `scene`.
  RunLog(RunRecord saved, const sim::Scene& scene);

  /// Call these after each step, in this order.
  void note_flier(Seat seat, const std::string& name, const sim::Scene& scene,
                  const content::Content& content);
  void note_step(const SeatInputs& inputs, const sim::Scene& scene);

  [[nodiscard]] RunRecord record() const;

 private:
  RunRecord record_;  ///< Without its tape.
  std::optional<InputTape> tape_;
  PerSeat<bool> in_crew_{};
  bool flier_changed_ = true;
};

}  // namespace wingmate::server
