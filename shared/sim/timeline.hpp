// The map timeline: it sends in a stage's enemies on time, and waits while a boss is on the field.
#pragma once

#include <optional>
#include <vector>

#include "shared/sim/leg.hpp"
#include "shared/sim/step.hpp"

namespace wingmate::sim {

inline constexpr std::size_t kMostProps = 64;

/// Scenery or a line of dialogue that is under way. Neither waits for a boss.
struct Prop {
  std::uint32_t spawn = 0;  ///< An index into the stage's timeline.
  Tick age = 0;

  bool operator==(const Prop&) const = default;
  void serialize(auto& archive) { archive(spawn, age); }
};

/// The background's course through a stage.
struct Scroll {
  std::optional<std::uint32_t> backdrop;  ///< None while it is the stage's first, as for the next.
  std::optional<std::uint32_t> previous;
  Tick changed_at = 0;  ///< The stage's age.
  float pace = 1;
  float distance = 0;  ///< In ticks at the usual pace.

  bool operator==(const Scroll&) const = default;
  void serialize(auto& archive) { archive(backdrop, previous, changed_at, pace, distance); }
};

struct Timeline {
  Tick time = 0;
  std::uint32_t next = 0;  ///< The first spawn that is still to come.
  /// Spawns passed in the whole run. It gives each its id, and so its random stream.
  std::uint32_t sent = 0;
  std::optional<Tick> until;  ///< Where a leg that is only a stretch of the stage ends.
  pattern::EmitterId barrage = 0;
  std::vector<Prop> props;
  Scroll scroll;

  bool operator==(const Timeline&) const = default;
  void serialize(auto& archive) { archive(time, next, sent, until, barrage, props, scroll); }
};

void start_timeline(const Step& step, const Leg& leg);
void step_timeline(const Step& step);

/// Whether everything has come and gone.
[[nodiscard]] bool timeline_over(const Step& step);

}  // namespace wingmate::sim
