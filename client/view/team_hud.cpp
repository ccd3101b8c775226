#include "client/view/team_hud.hpp"

#include "client/view/overdrive.hpp"

namespace wingmate::view {
namespace {

using picture::Team;

/// Gold once it is the best ever.
Rgba score_colour(const Team& team, std::optional<std::uint64_t> best) {
  return best && team.score > *best ? theme::kGold : theme::kText;
}

std::string best_text(const Team& team, std::optional<std::uint64_t> best) {
  return best ? with_commas(std::max(*best, team.score)) : "–";
}

std::string next_life_text(const Team& team) { return team.next_life ? with_commas(*team.next_life) : "–"; }

/// Red while it runs down.
Rgba chain_colour(const Team& team) {
  if (team.chain == 0) return theme::kMuted;
  return team.chain_time.running() ? theme::kGold : theme::kDanger;
}

/// It fills with risk, and empties again as an overdrive runs.
void draw_gauge(const Frame& frame, Rect bar) {
  const Team& team = frame.picture.hud.team;
  const Rgba colour = overdrive_colour(team.doubled);
  const float glint = team.gauge == 1 ? 0.6F * frame.pulse(40) : 0;
  draw_meter(frame.canvas, bar, team.overdrive.running() ? team.overdrive.share_left() : team.gauge,
             blend(colour, theme::kWhite, glint));
  if (team.gauge == 1 || team.overdrive.running()) frame.canvas.outline(bar.inset(-2), 1, colour);
}

std::string_view gauge_text(const Team& team) {
  if (team.answer.running()) return "DOUBLE IT!";
  if (team.overdrive.running()) return team.doubled ? "DOUBLED OVERDRIVE" : "OVERDRIVE";
  return team.gauge == 1 ? "OVERDRIVE READY" : "GAUGE";
}

}  // namespace

void draw_score_card(const Frame& frame, Rect card, std::optional<std::uint64_t> best) {
  Canvas& canvas = frame.canvas;
  const Team& team = frame.picture.hud.team;
  const Rect inner = card.inset(kCardPadding);
  draw_panel(canvas, card, theme::kGold);
  canvas.text("SCORE", {inner.x, card.y + 18}, kLabelStyle);
  canvas.text(with_commas(team.score), {inner.right(), card.y + 42},
              {.size = team.score < 100'000'000 ? 26.F : 22.F,
               .colour = score_colour(team, best),
               .align = Align::Right,
               .bold = true,
               .most_width = inner.width});
  canvas.fill({inner.x, card.y + 62, inner.width, 1}, theme::kEdge);
  draw_figure(canvas, inner, card.y + 79, "BEST", best_text(team, best));
  draw_figure(canvas, inner, card.y + 101, "LIFE AT", next_life_text(team));
}

void draw_chain_card(const Frame& frame, Rect card) {
  Canvas& canvas = frame.canvas;
  const Team& team = frame.picture.hud.team;
  const Rect inner = card.inset(kCardPadding);
  draw_panel(canvas, card, overdrive_colour(team.doubled));
  canvas.text("CHAIN", {inner.x, card.y + 18}, kLabelStyle);
  canvas.text(std::to_string(team.chain), {inner.x, card.y + 42},
              {.size = 22, .colour = theme::kText, .bold = true});
  canvas.text(fmt::format("×{}", team.multiplier), {inner.right(), card.y + 35},
              {.size = 36, .colour = chain_colour(team), .align = Align::Right, .bold = true});
  draw_meter(canvas, {inner.x, card.y + 60, inner.width, 3}, team.chain_time.share_left(),
             chain_colour(team));
  TextStyle label = kLabelStyle;
  if (team.gauge == 1 || team.overdrive.running()) label.colour = overdrive_colour(team.doubled);
  canvas.text(gauge_text(team), {inner.x, card.y + 79}, label);
  draw_gauge(frame, {inner.x, card.y + 93, inner.width, 12});
}

void draw_team_strip(const Frame& frame, std::optional<std::uint64_t> best) {
  constexpr float kMiddleX = kFieldWidth / 2;
  Canvas& canvas = frame.canvas;
  const Team& team = frame.picture.hud.team;
  canvas.text(
      with_commas(team.score), {kMiddleX, 12},
      {.size = 19, .colour = score_colour(team, best), .align = Align::Centre, .bold = true, .shadow = true});
  canvas.text(
      fmt::format("Best {}   Life at {}", best_text(team, best), next_life_text(team)), {kMiddleX, 28},
      {.size = 11, .colour = theme::kMuted, .align = Align::Centre, .shadow = true, .most_width = 200});
  canvas.text(
      fmt::format("{}  ×{}", team.chain, team.multiplier), {kMiddleX - 14, 41},
      {.size = 14, .colour = chain_colour(team), .align = Align::Right, .bold = true, .shadow = true});
  draw_gauge(frame, {kMiddleX - 4, 38, 84, 6});
}

}  // namespace wingmate::view
