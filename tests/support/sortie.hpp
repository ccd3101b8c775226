// A scene with its content and its held inputs, for tests that read as small scenarios.
#pragma once

#include <map>
#include <string>

#include "shared/content/load.hpp"
#include "shared/core/random.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::support {

using PatternTexts = std::map<std::string, std::string>;

/// Loads a stage from text. Besides `patterns` it may name "aimed", one bullet at a ship every 10 ticks.
[[nodiscard]] Result<content::SharedContent> load_stage(const std::string& toml, PatternTexts patterns = {});

/// A short stage that uses every rule.
[[nodiscard]] content::SharedContent proving_ground();
[[nodiscard]] content::SharedContent storm();

class Sortie {
 public:
  /// Starts a run, without the shield that ships start with.
  explicit Sortie(const content::SharedContent& flown, int players = 2, const sim::Rules& rules = {});

  void run(Tick ticks);
  /// Runs until such an event happens, and returns how many ticks that took. Throws after a minute.
  Tick run_until(sim::EventKind kind);
  /// Presses for one tick.
  void tap(Seat seat, sim::Buttons buttons);
  /// Puts a bullet that stands still at `position`, from the next tick on.
  void plant_bullet(Vec2 position);

  [[nodiscard]] int count(sim::EventKind kind) const;
  [[nodiscard]] sim::Ship& ship(Seat seat = 0) { return scene.ships[seat]; }

  content::Content content;
  sim::Scene scene;
  sim::TickInput input;
  sim::Events events;
};

/// Seeded inputs that try everything: flying, bombs, pauses, outages, leaving and joining.
class RandomInputs {
 public:
  RandomInputs(std::uint32_t seed, const sim::Rules& rules) : random_(seed), input_{.start = rules} {}
  sim::TickInput next();

 private:
  Random random_;
  sim::TickInput input_;
};

/// The checksums of a run of `RandomInputs`, every second from its start to its ending, folded into one.
[[nodiscard]] std::uint64_t checksum_of_run(const content::Content& content, std::uint32_t seed);

}  // namespace wingmate::support
