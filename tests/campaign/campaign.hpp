// The campaign that ships with the game, and its parts, for tests to walk through.
#pragma once

#include <stdexcept>
#include <vector>

#include "shared/content/load.hpp"
#include "tools/playtest.hpp"

namespace wingmate {

inline const content::Content& campaign() {
  static const Result<content::SharedContent> loaded = content::load_files(content::campaign_files());
  if (!loaded) throw std::runtime_error(loaded.error());
  return **loaded;
}

/// The mid-boss and then the boss.
inline std::vector<content::Spawn> bosses_of(const content::Stage& stage) {
  std::vector<content::Spawn> bosses = stage.timeline;
  std::erase_if(bosses, [](const content::Spawn& spawn) { return !spawn.is_boss(); });
  return bosses;
}

/// One boss attack of the campaign.
struct Encounter {
  std::uint32_t stage = 0;
  sim::Drill drill;

  [[nodiscard]] const content::Attack& attack() const {
    return campaign().bosses[drill.boss].attacks[drill.attack];
  }

  [[nodiscard]] tool::Playtest playtest(content::Difficulty difficulty, int players,
                                        std::uint32_t seed) const {
    return {.rules = {.seed = seed, .difficulty = difficulty, .first_stage = stage, .drill = drill},
            .players = players};
  }
};

inline std::vector<Encounter> encounters() {
  std::vector<Encounter> found;
  for (std::uint32_t stage = 0; stage < campaign().stages.size(); ++stage) {
    for (const content::Spawn& boss : bosses_of(campaign().stages[stage])) {
      for (std::uint32_t attack = 0; attack < campaign().bosses[boss.kind].attacks.size(); ++attack)
        found.push_back({stage, {boss.kind, attack}});
    }
  }
  return found;
}

}  // namespace wingmate
