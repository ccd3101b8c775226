// The choices that are made before a run, and hold for all of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/content/content.hpp"

namespace wingmate::sim {

/// Raised whenever the same inputs would give another scene, or a scene's stored form changes. Only equal
/// rules play together, or take up a saved game.
inline constexpr std::uint32_t kRulesVersion = 2;

/// One attack of one boss, picked out for practice.
struct Drill {
  std::uint32_t boss = 0;
  std::uint32_t attack = 0;

  bool operator==(const Drill&) const = default;
  void serialize(auto& archive) { archive(boss, attack); }
};

enum class Mode : std::uint8_t {
  Campaign,
  BossRush,  ///< Only the last boss of each stage.
  Gauntlet,  ///< Fights drawn from the campaign by the seed, with upgrades drafted between them.
  Count
};
inline constexpr auto kModeNames = std::to_array<std::string_view>({"campaign", "boss-rush", "gauntlet"});

[[nodiscard]] constexpr std::string_view name_of(Mode mode) {
  return kModeNames[static_cast<std::size_t>(mode)];
}

struct Rules {
  std::uint32_t seed = 0;
  content::Difficulty difficulty = content::Difficulty::Normal;
  std::optional<float> fixed_rank;  ///< Overrides the difficulty's rank.
  std::uint32_t first_stage = 0;
  bool one_stage = false;  ///< The run ends with its first stage.
  std::optional<Drill> drill;
  /// Play repeats, lives never run out, and a hit clears nothing.
  bool endless = false;
  Mode mode = Mode::Campaign;
  bool repeats_drill = false;  ///< However the drill ends, it starts again at once, as a new run.

  /// The value of `$rank` in patterns.
  [[nodiscard]] float rank_in(const content::Stage& stage) const {
    return fixed_rank.value_or(stage.ranks[static_cast<std::size_t>(difficulty)]);
  }

  bool operator==(const Rules&) const = default;
  void serialize(auto& archive) {
    archive(seed, difficulty, fixed_rank, first_stage, one_stage, drill, endless, mode, repeats_drill);
  }
};

}  // namespace wingmate::sim
