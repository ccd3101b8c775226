// Flies a whole run as fast as it can, without a network.
#pragma once

#include <functional>
#include <optional>

#include "client/session/pilot/skill.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::tool {

struct Playtest {
  sim::Rules rules;
  int players = 2;
  pilot::Skill skill;
  /// Without these, the seed picks two of the game's own.
  std::optional<PerSeat<sim::ShipKind>> ships;
  /// Gives what a seat presses in place of what its pilot would, if set. The run still continues after each
  /// game over.
  std::function<sim::Buttons(const sim::Scene&, Seat, sim::Buttons)> meddler;
  /// Sees the scene and its events after each tick, if set.
  std::function<void(const sim::Scene&, const sim::Events&)> observer;
  bool ends_at_a_hit = false;
  /// Gets the input of each tick, if set.
  std::function<void(const sim::TickInput&)> record;
};

struct PlaytestResult {
  std::int64_t ticks = 0;
  bool cleared = false;  ///< It reached the ending without a continue.
  std::size_t stages = 0;
  std::size_t enemy_kinds = 0;
  std::size_t bosses = 0;
  std::size_t attacks = 0;
  std::size_t kills = 0;
  std::size_t hits = 0;
  std::size_t continues = 0;
  std::uint64_t score = 0;
  std::size_t peak_bullets = 0;
  std::uint64_t checksum = 0;
};

/// A pattern that never ends is flown for ten minutes, and any other run for ten hours at most.
[[nodiscard]] PlaytestResult fly(const content::Content& content, const Playtest& playtest);

}  // namespace wingmate::tool
