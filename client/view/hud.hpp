// The HUD: panels beside the field, or a strip over it when the window is too narrow for them.
#pragma once

#include "client/picture/link_health.hpp"
#include "client/view/notes.hpp"

namespace wingmate::view {

struct HudInfo {
  PerSeat<std::string> names;
  std::optional<picture::LinkHealth> link;
  int fps = 0;
  bool net_graph = false;
  std::string host;                            ///< The player whose computer is the server, if any.
  std::optional<Tick> reconnecting_for;        ///< While the link is out: until the game stops trying.
  PerSeat<std::optional<Tick>> seat_kept_for;  ///< For a player whose link is out.
  bool local = false;  ///< The game is only on this computer, so it has no ping and no open seat.
  std::optional<std::uint64_t> best_score;  ///< In the table that this run would enter.
  std::optional<Lesson> lesson;
};

/// How much of each side column the HUD's cards take.
inline constexpr float kCardsHeight = 398;

[[nodiscard]] std::string reconnecting_text(std::string_view host, Tick left);

/// The room for a card on each side of the field, left then right; none if the window is too narrow.
[[nodiscard]] std::optional<std::array<Rect, 2>> side_columns(const Canvas& canvas);

/// What lies round the field.
void draw_surround(Canvas& canvas);

/// In the canvas's coordinates.
void draw_hud(const Frame& frame, const HudInfo& info);

}  // namespace wingmate::view
