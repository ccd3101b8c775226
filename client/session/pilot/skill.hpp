// The limits of a computer pilot. One logic flies them all, from the wingman to a model of a novice.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shared/core/time.hpp"

namespace wingmate::pilot {

/// As it stands, the autopilot's.
struct Skill {
  Tick reaction = 0;  ///< It acts on what it saw this long ago, and supposes that all flew straight on.
  Tick least_between_looks = 4;
  Tick most_between_looks = 10;
  std::size_t attention = 48;  ///< How many bullets and bodies it heeds at once.
  float misjudgement = 1;      ///< Of a gap, in pixels. It grows with the root of how much there is to heed.
  Tick slip = 0;               ///< A key goes down or comes up late, by up to this many ticks.
  float late_bombs = 0.67F;    ///< The share of hits after which it bombs in time.
};

/// Models of players, by which the campaign is balanced.
inline constexpr auto kSkillNames = std::to_array<std::string_view>({"novice", "average", "expert"});
inline constexpr Skill kNovice{18, 6, 12, 8, 2.5F, 3, 0.05F};
inline constexpr Skill kAverage{15, 5, 10, 14, 2, 2, 0.12F};
inline constexpr Skill kExpert{12, 4, 8, 40, 1, 1, 0.3F};
inline constexpr std::array kSkills{kNovice, kAverage, kExpert};

}  // namespace wingmate::pilot
