// The HUD: cards beside the field, or a strip when the window is too narrow for them.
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

[[nodiscard]] std::string reconnecting_text(std::string_view host, Tick left);

[[nodiscard]] HudRows hud_rows(const Frame& frame, const HudInfo& info);

/// In the canvas's coordinates.
void draw_hud(const Frame& frame, const HudRows& rows, const HudInfo& info);

}  // namespace wingmate::view
