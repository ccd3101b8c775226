// Which runs can be compared with one another, for a player's own scores and for a server's leaderboards.
#pragma once

#include <string>
#include <string_view>

#include "shared/sim/rules.hpp"

namespace wingmate::sim {

struct Scene;

/// Whether the stages that follow one another in `content` are a pack, or those of `campaign`, which may be
/// null. Extra stages do not matter.
[[nodiscard]] bool is_campaign(const content::Content& content, const content::Content* campaign);

/// Whether only a part of the game is flown.
[[nodiscard]] bool is_practice(const Rules& rules);

/// Why a run is unlike others, as the end of a sentence. Empty if it is like them, though it may be practice.
[[nodiscard]] std::string_view why_unlike(const Rules& rules, const content::Content& content,
                                          const content::Content* campaign);

/// Names these stages, as "Fairy Night #1a2b3c4d", or "#1a2b3c4d" if they are no pack. The number changes
/// with anything but the art, since runs of two editions cannot be compared.
[[nodiscard]] std::string edition_of(const content::Content& content);

/// The stage, or the Gauntlet's fight, counted from 1. A lobby's scene has forgotten the fight.
[[nodiscard]] std::uint32_t leg_number(const Scene& scene);

/// How far a run got, as "Stage 3, 2 continues".
[[nodiscard]] std::string feat_text(Mode mode, std::uint32_t leg, bool cleared, std::uint32_t continues);

}  // namespace wingmate::sim
