#include "client/view/hud.hpp"

#include <utility>

#include "client/view/boss_bar.hpp"
#include "client/view/team_hud.hpp"
#include "shared/core/clock_text.hpp"

namespace wingmate::view {
namespace {

using picture::Player;

/// What is counted in a row. Lives and bombs differ in shape as well as in colour.
struct Token {
  Rgba colour;
  bool round;
};

constexpr Token kLifeToken{rgb(0xff7ab8), false};
constexpr Token kBombToken{theme::kGood, true};
constexpr Token kBossToken{theme::kDanger, false};

/// A row of tokens, of which `count` are lit.
void draw_stock(Canvas& canvas, Vec2 first, float pitch, int count, int slots, Token token) {
  for (int slot = 0; slot < slots; ++slot) {
    const Vec2 centre = first + Vec2{pitch * static_cast<float>(slot), 0};
    const float side = std::abs(pitch) * (slot < count ? 0.56F : 0.24F);
    const Vec2 half = Vec2{side, side} * 0.354F;
    if (slot < count) canvas.glow(centre, {side * 1.7F, side * 1.7F}, token.colour.faded(0.4F).as_light());
    const Rgba colour = slot < count ? token.colour : theme::kEdge;
    token.round ? canvas.disc(centre, side * 0.58F, colour)
                : canvas.line(centre - half, centre + half, side, colour);
  }
}

void draw_power(Canvas& canvas, Rect rect, const Player& player, Rgba colour) {
  constexpr float kGap = 2;
  const int levels = player.most_power / player.power_per_level;
  const float pitch = (rect.width + kGap) / static_cast<float>(levels);
  for (int level = 0; level < levels; ++level) {
    draw_meter(canvas, {rect.x + pitch * static_cast<float>(level), rect.y, pitch - kGap, rect.height},
               share_of(player.power - level * player.power_per_level, player.power_per_level),
               player.power == player.most_power ? theme::kGold : colour);
  }
}

void draw_open_seat(Canvas& canvas, Rect card, Seat seat) {
  draw_panel(canvas, card, theme::kSeatColours[seat], 0.45F);
  canvas.sprite(ship_sprite("spread", seat), card.centre() - Vec2{0, 14}, {.tint = theme::kEdge.faded(0.8F)});
  canvas.text(
      "OPEN SEAT", card.centre() + Vec2{0, 30},
      {.size = 12, .colour = theme::kMuted.faded(0.7F), .align = Align::Centre, .bold = true, .spacing = 2});
}

std::string role_of(const Picture& picture, Seat seat) {
  const bool pair = picture.hud.players[partner_of(seat)].seated;
  return fmt::format("{}{}", picture.hud.players[seat].ship_name,
                     pair && picture.only_own(seat) ? " · you" : "");
}

void draw_player_card(const Frame& frame, Rect card, Seat seat, std::string_view name) {
  Canvas& canvas = frame.canvas;
  const Player& player = frame.picture.hud.players[seat];
  if (!player.seated) return draw_open_seat(canvas, card, seat);
  const Rgba colour = theme::kSeatColours[seat];
  const Rect inner = card.inset(kCardPadding);
  draw_panel(canvas, card, colour);
  canvas.gradient({card.x + 1, card.y + 2, card.width - 12, 54}, colour.faded(0.16F), Side::Left);
  canvas.sprite(ship_sprite(player.ship, seat), {inner.x + 17, card.y + 30},
                {.size = 0.75F, .tint = Rgba{}.faded(player.in_play() ? 1 : 0.4F)});
  canvas.text(name, {inner.x + 42, card.y + 22},
              {.size = 17, .colour = colour, .bold = true, .most_width = inner.width - 42});
  TextStyle status = kLabelStyle;
  status.most_width = inner.width - 42;
  if (!player.in_play()) status.colour = theme::kDanger;
  canvas.text(player.away   ? "AWAY"
              : player.down ? "DOWN"
                            : role_of(frame.picture, seat),
              {inner.x + 42, card.y + 41}, status);

  const float left = inner.x + 54;
  const float pitch = (inner.right() - left) / static_cast<float>(player.most_in_stock);
  canvas.text("LIVES", {inner.x, card.y + 70}, kLabelStyle);
  draw_stock(canvas, {left + pitch / 2, card.y + 70}, pitch, player.lives, player.most_in_stock, kLifeToken);
  canvas.text("BOMBS", {inner.x, card.y + 92}, kLabelStyle);
  draw_stock(canvas, {left + pitch / 2, card.y + 92}, pitch, player.bombs, player.most_in_stock, kBombToken);
  canvas.text("POWER", {inner.x, card.y + 114}, kLabelStyle);
  draw_power(canvas, {left, card.y + 110, inner.right() - left, 8}, player, colour);
  draw_figure(canvas, inner, card.y + 136, "GRAZE", with_commas(player.tally.grazes));
}

void draw_stage_card(const Frame& frame, Rect card) {
  Canvas& canvas = frame.canvas;
  const picture::Hud& hud = frame.picture.hud;
  const Rect inner = card.inset(kCardPadding);
  draw_panel(canvas, card, theme::kMuted);
  canvas.text(hud.stage, {inner.x, card.y + 22},
              {.size = 16, .colour = theme::kText, .bold = true, .most_width = inner.width});
  const Rect route{inner.x, card.y + 41, inner.width, 3};
  draw_meter(canvas, route, hud.progress, theme::kAccent);
  for (const float place : hud.boss_places)
    draw_stock(canvas, {route.x + route.width * place, route.centre().y}, 10, 1, 1, kBossToken);
  draw_figure(canvas, inner, card.y + 66, "DIFFICULTY", hud.difficulty);
}

std::string ping_text(const picture::LinkHealth& link) { return fmt::format("{:.0f} ms", link.ping_ms); }

bool shows_ping(const Frame& frame, const HudInfo& info) { return frame.options.show_ping && !info.local; }

void draw_status_card(const Frame& frame, Rect card, const HudInfo& info) {
  constexpr float kPitch = 22;
  const Rect inner = card.inset(kCardPadding);
  for (const bool shown : {frame.options.show_fps, shows_ping(frame, info)})
    card.height -= shown ? 0 : kPitch;
  draw_panel(frame.canvas, card, theme::kMuted);
  float y = card.y + kPitch;
  draw_figure(frame.canvas, inner, y, "TIME", clock_text(frame.picture.hud.elapsed));
  if (frame.options.show_fps) draw_figure(frame.canvas, inner, y += kPitch, "FPS", std::to_string(info.fps));
  if (!shows_ping(frame, info)) return;
  draw_figure(frame.canvas, inner, y + kPitch, "PING", info.link ? ping_text(*info.link) : "–",
              info.link && info.link->poor() ? theme::kDanger : theme::kText);
}

/// Seat 0 runs in from the left edge and seat 1 from the right.
void draw_player_strip(const Frame& frame, Seat seat, std::string_view name) {
  Canvas& canvas = frame.canvas;
  const Player& player = frame.picture.hud.players[seat];
  if (!player.seated) return;
  const float inward = seat == 0 ? 1 : -1;
  const auto at = [&](float along, float y) {
    return Vec2{(seat == 0 ? 0 : kFieldWidth) + inward * (8 + along), y};
  };
  const Rgba colour = theme::kSeatColours[seat];
  canvas.text(name, at(0, 12),
              {.size = 13,
               .colour = colour,
               .align = seat == 0 ? Align::Left : Align::Right,
               .bold = true,
               .shadow = true,
               .most_width = 130});
  const float pitch = std::min(11.F, 126 / static_cast<float>(player.lives + player.bombs + 1));
  draw_stock(canvas, at(4, 28), pitch * inward, player.lives, player.lives, kLifeToken);
  draw_stock(canvas, at(8 + pitch * static_cast<float>(player.lives), 28), pitch * inward, player.bombs,
             player.bombs, kBombToken);
  draw_power(canvas, Rect::around(at(28, 41), {56, 3}), player, colour);
}

void draw_strip(const Frame& frame, const HudInfo& info, float top) {
  Canvas& canvas = frame.canvas;
  const Canvas::Viewport viewport(canvas, kBeyondField, {0, top});
  canvas.fill({0, 0, kFieldWidth, kStripHeight}, overlay_shade(frame.picture, top + kStripHeight));
  for (const Seat seat : kSeats) draw_player_strip(frame, seat, info.names[seat]);
  draw_team_strip(frame, info.best_score);
  const TextStyle small{.size = 11, .colour = theme::kMuted, .shadow = true};
  const std::string fps = frame.options.show_fps ? fmt::format("  {} fps", info.fps) : "";
  canvas.text(clock_text(frame.picture.hud.elapsed) + fps, {72, 41}, small);
  if (info.link && shows_ping(frame, info))
    canvas.text(ping_text(*info.link), {kFieldWidth - 136, 41}, small);
}

void draw_cards(const Frame& frame, const HudInfo& info, const std::array<Rect, 2>& columns) {
  constexpr float kTeamHeight = 120;
  constexpr float kPlayerHeight = 156;
  constexpr float kStatusHeight = 86;
  static_assert(kTeamHeight + kPlayerHeight + kStatusHeight + 3 * kColumnGap == kCardsHeight);
  PerSeat<float> tops{columns[0].y, columns[1].y};
  const auto next = [&](Seat side, float height) {
    return Rect{columns[side].x, std::exchange(tops[side], tops[side] + height + kColumnGap), kColumnWidth,
                height};
  };
  draw_score_card(frame, next(0, kTeamHeight), info.best_score);
  draw_chain_card(frame, next(1, kTeamHeight));
  for (const Seat seat : kSeats) {
    // Nobody can come to take a seat in a game that is only on this computer.
    if (frame.picture.hud.players[seat].seated || !info.local)
      draw_player_card(frame, next(seat, kPlayerHeight), seat, info.names[seat]);
  }
  draw_stage_card(frame, next(0, kStatusHeight));
  draw_status_card(frame, next(1, kStatusHeight), info);
  if (!frame.picture.gauntlet)
    frame.canvas.sprite("logo", {columns[0].centre().x, columns[0].bottom() - 28}, {.size = 0.42F});
}

std::string link_notice(const Picture& picture, const HudInfo& info) {
  if (info.reconnecting_for) return reconnecting_text(info.host, *info.reconnecting_for) + ". Pause to leave";
  if (info.link && info.link->interrupted) return "Reconnecting…";
  for (const Seat seat : kSeats) {
    if (picture.hud.players[seat].away && !picture.ships[seat].own) {
      const std::optional<Tick> kept = info.seat_kept_for[seat];
      return fmt::format("{} is away; the seat is kept{}", info.names[seat],
                         kept ? " for " + clock_text(*kept) : "");
    }
  }
  if (info.local) return {};
  if (info.link && info.link->input_delay > 1) return "Slow link: your ship answers late";
  return info.link && info.link->poor() ? "Poor link" : "";
}

}  // namespace

std::string reconnecting_text(std::string_view host, Tick left) {
  return fmt::format("No word from {}; trying for {}", host.empty() ? "the server" : host, clock_text(left));
}

HudRows hud_rows(const Frame& frame, const HudInfo& info) {
  return hud_rows(frame.canvas,
                  {frame.picture.gauntlet.has_value(), !link_notice(frame.picture, info).empty()});
}

void draw_hud(const Frame& frame, const HudRows& rows, const HudInfo& info) {
  Canvas& canvas = frame.canvas;
  if (const auto columns = side_columns(canvas)) draw_cards(frame, info, *columns);
  const Rect field = field_area(canvas);
  const Canvas::Viewport viewport(canvas, {field.x, 0, field.width, canvas.bounds().height}, field.corner());
  if (rows.strip) draw_strip(frame, info, *rows.strip);
  draw_boss_bar(frame, rows.boss_bar);
  if (const std::string notice = link_notice(frame.picture, info); !notice.empty()) {
    const Vec2 centre{kFieldWidth / 2, rows.notice + 12};
    draw_band(canvas, Rect::around(centre, {400, 24}), theme::kGold, 1);
    canvas.text(
        notice, centre,
        {.size = 14, .colour = theme::kGold, .align = Align::Centre, .bold = true, .most_width = 380});
  }
}

}  // namespace wingmate::view
