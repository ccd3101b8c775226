// Where the HUD goes in a window of any shape: beside the field, in the bars above and below it, or over it.
#pragma once

#include <array>
#include <optional>

#include "client/view/theme.hpp"

namespace wingmate::view {

inline constexpr float kColumnWidth = 176;
inline constexpr float kColumnGap = 12;
/// How much of each side column the HUD's cards take.
inline constexpr float kCardsHeight = 398;
/// Of the strip that stands in for the cards, and of a boss's bar.
inline constexpr float kStripHeight = 52;

/// The room for a card on each side of the field, left then right; none if the window is too narrow.
[[nodiscard]] std::optional<std::array<Rect, 2>> side_columns(const Canvas& canvas);

/// The top of each part that runs across the field, in the field's coordinates.
struct HudRows {
  std::optional<float> strip;  ///< None if there are cards.
  float boss_bar = 0;
  float notice = 0;    ///< Of the link.
  float gauntlet = 0;  ///< The line of upgrades that stands in for their cards.
  /// Where notes go if there are no cards: from this line down, or else up from it.
  float notes = 0;
  bool notes_hang = false;
  float notes_floor = 0;  ///< They rise if they would pass this.
  bool notes_outside = false;
};

/// What may have to share the lower bar with the notes.
struct HudExtras {
  bool gauntlet = false;
  bool notice = false;
};

[[nodiscard]] HudRows hud_rows(const Canvas& canvas, HudExtras extras = {});

}  // namespace wingmate::view
