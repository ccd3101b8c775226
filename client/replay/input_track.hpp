// What the rules were given, and what a replay says of the scenes that they made of it.
//
// Only the same rules read it, so its form goes with `sim::kRulesVersion`, as does `content::Source`'s.
#pragma once

#include "client/replay/file.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::replay {

struct HeldInput {
  std::uint16_t ticks = 0;
  sim::SeatInput input;

  void serialize(auto& archive) { archive(ticks, input); }
};

struct InputStretch {
  /// What it starts from, if not from the end of the last one. An empty field, before a run begins.
  std::optional<sim::Scene> scene;
  std::optional<sim::Rules> start;  ///< On its first tick.
  PerSeat<std::vector<HeldInput>> seats;

  void append(const sim::TickInput& input);
  /// Empty if they make no sense.
  [[nodiscard]] std::vector<sim::TickInput> ticks() const;

  void serialize(auto& archive) { archive(scene, start, seats); }
};

/// Whether the tick that led to this scene has a frame. A pause has none, nor has a wait for a player.
[[nodiscard]] bool has_frame(const sim::Scene& scene);

/// Tells the run of this scene from others.
[[nodiscard]] std::uint64_t run_id(const sim::Scene& scene);
[[nodiscard]] Title title_of(const sim::Rules& rules, const content::Content& content);
/// Call it after each tick.
void follow(Progress& progress, const sim::Scene& scene, const content::Content& content);

}  // namespace wingmate::replay
