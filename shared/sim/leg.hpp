// One leg of a run: a whole stage, or the part of one that a drill, a boss rush or a Gauntlet picks out.
#pragma once

#include <optional>
#include <vector>

#include "shared/sim/rules.hpp"

namespace wingmate::sim {

struct Leg {
  /// Some of one boss's attacks.
  struct Duel {
    std::uint32_t boss = 0;
    std::uint32_t first_attack = 0;
    std::uint32_t last_attack = UINT32_MAX;

    bool operator==(const Duel&) const = default;
  };
  /// The waves of a stretch of the timeline, with no boss and no dialogue.
  struct Stretch {
    Tick from = 0;
    Tick until = 0;

    bool operator==(const Stretch&) const = default;
  };

  std::uint32_t stage = 0;
  std::optional<Duel> duel;
  std::optional<Stretch> stretch;

  bool operator==(const Leg&) const = default;
};

/// The stages of the campaign on which a boss rush or a Gauntlet draws, in order. An earned one stays a
/// secret.
[[nodiscard]] std::vector<std::uint32_t> stages_for(Mode mode, const content::Content& content);

/// What the rules take of a stage, outside a Gauntlet.
[[nodiscard]] Leg leg_in(std::uint32_t stage, const Rules& rules, const content::Content& content);

/// Fights alternate between waves and bosses, and climb through the campaign. The same seed draws the same
/// ones.
[[nodiscard]] Leg gauntlet_fight(int fight, const Rules& rules, const content::Content& content);

}  // namespace wingmate::sim
