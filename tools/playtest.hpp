// `wingmate-tool playtest`: flies a whole run as fast as it can, without a network.
#pragma once

#include <functional>
#include <ostream>
#include <string>

#include "server/runtime/game.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::tool {

struct Playtest {
  sim::Rules rules;
  int players = 2;
  /// Flies in the autopilot's place, if set. The run still continues after each game over.
  std::function<sim::Buttons(const sim::Scene&, Seat)> pilot;
  /// Sees the scene and its events after each tick, if set.
  std::function<void(const sim::Scene&, const sim::Events&)> observer;
};

struct PlaytestResult {
  Tick ticks = 0;
  bool cleared = false;  ///< It reached the ending without a continue.
  std::size_t stages = 0;
  std::size_t enemy_kinds = 0;
  std::size_t bosses = 0;
  std::size_t hits = 0;
  std::uint64_t score = 0;
  std::size_t peak_bullets = 0;
  std::uint64_t checksum = 0;
};

/// A pattern that never ends is flown for ten minutes, and any other run for ten hours at most.
[[nodiscard]] PlaytestResult fly(const content::Content& content, const Playtest& playtest);

[[nodiscard]] std::string to_json(const PlaytestResult& result);

/// Flies what `flags` name, and writes one line of JSON. With a stages folder that is each of its stages
/// alone, as a server offers them, and not the campaign. The report then gives totals, and each run.
[[nodiscard]] Result<> playtest(const server::GameFlags& flags, int players, std::ostream& out);

}  // namespace wingmate::tool
