// A Gauntlet's progress, and the draft between its fights, in which each player picks one of three upgrades.
#pragma once

#include "shared/sim/step.hpp"
#include "shared/sim/upgrades.hpp"

namespace wingmate::sim {

inline constexpr int kGauntletFights = 12;
/// The seeds that a server draws are below this, so that they can be read out.
inline constexpr std::uint32_t kShortSeeds = 1'000'000;
/// A player who has not picked by then gets the card under their cursor.
inline constexpr Tick kDraftTicks = 25 * kTicksPerSecond;

struct Hand {
  std::array<Upgrade, 3> cards{};
  std::uint8_t cursor = 1;
  bool picked = false;
  Buttons held = 0;  ///< On the last tick. The cursor moves as a key goes down.

  bool operator==(const Hand&) const = default;
  void serialize(auto& archive) { archive(cards, cursor, picked, held); }
};

struct Gauntlet {
  std::uint8_t fight = 0;  ///< It stays 0 in other modes.
  PerSeat<Hand> hands;

  /// What multiplies the enemy's health, to keep up with most of what the upgrades add.
  [[nodiscard]] float toughness() const { return 1 + 0.07F * static_cast<float>(fight); }

  bool operator==(const Gauntlet&) const = default;
  void serialize(auto& archive) { archive(fight, hands); }
};

void deal_hands(const Step& step);

/// Moves the cursors and takes the picks. True once both have picked.
[[nodiscard]] bool step_draft(const Step& step);

}  // namespace wingmate::sim
