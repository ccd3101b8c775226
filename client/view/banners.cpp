#include "client/view/banners.hpp"

namespace wingmate::view {
namespace {

using picture::Banners;
using picture::Player;

constexpr float kMiddle = kFieldWidth / 2;
constexpr Tick kBannerFadeTicks = 24;

void draw_heading(Canvas& canvas, std::string_view words, float y, float size, Rgba colour) {
  canvas.text(words, {kMiddle, y},
              {.size = size,
               .colour = colour,
               .align = Align::Centre,
               .bold = true,
               .spacing = size / 9,
               .shadow = true,
               .most_width = kFieldWidth - 40});
}

void draw_subheading(Canvas& canvas, std::string_view words, float y, Rgba colour) {
  canvas.text(
      words, {kMiddle, y},
      {.size = 16, .colour = colour, .align = Align::Centre, .shadow = true, .most_width = kFieldWidth - 40});
}

void draw_stage_title(const Frame& frame, const Banners::StageTitle& title) {
  const float opacity = fade_in_out(title.shown, kBannerFadeTicks);
  const float width = kFieldWidth * ease_out(share_of(title.shown.age(), 2 * kBannerFadeTicks));
  draw_band(frame.canvas, Rect::around({kMiddle, 220}, {width, 62}), theme::kAccent, opacity);
  if (title.number)
    draw_heading(frame.canvas, fmt::format("STAGE {}", *title.number), 172, 16,
                 theme::kAccent.faded(opacity));
  draw_heading(frame.canvas, frame.picture.hud.stage, 220, 32, theme::kText.faded(opacity));
  draw_subheading(frame.canvas, title.subtitle, 270, theme::kText.faded(0.85F * opacity));
}

void draw_hazard_stripes(Canvas& canvas, float y, float shift, Rgba colour) {
  constexpr float kPitch = 28;
  constexpr float kHeight = 9;
  for (int stripe = -2; stripe < static_cast<int>(kFieldWidth / kPitch) + 2; ++stripe) {
    const float x = (static_cast<float>(stripe) + shift) * kPitch;
    canvas.polygon(std::to_array<Vec2>({{x + kHeight, y},
                                        {x + kHeight + kPitch / 2, y},
                                        {x + kPitch / 2, y + kHeight},
                                        {x, y + kHeight}}),
                   colour);
  }
}

void draw_warning(const Frame& frame, const Banners::Warning& warning) {
  constexpr Rect kStrip{0, 330, kFieldWidth, 104};
  Canvas& canvas = frame.canvas;
  const float opacity = fade_in_out(warning.shown, kBannerFadeTicks);
  const float throb = frame.options.flash ? frame.pulse(50) : 0.5F;
  const Rgba red = theme::kDanger.faded(opacity);
  canvas.fill(kStrip, rgb(0x24040c).faded(0.7F * opacity));
  canvas.glow(kStrip.centre(), {260, 50}, red.faded(0.15F + 0.2F * throb).as_light());
  draw_hazard_stripes(canvas, kStrip.y, frame.cycle(30), red);
  draw_hazard_stripes(canvas, kStrip.bottom() - 9, -frame.cycle(30), red);
  draw_heading(canvas, "WARNING", kStrip.y + 42, 46,
               blend(theme::kDanger, theme::kWhite, 0.5F * throb).faded(opacity));
  draw_heading(canvas, warning.boss, kStrip.y + 78, 16, theme::kText.faded(opacity));
}

/// A panel with a column for each player, whose rows come in one by one.
class ScoreTable {
 public:
  ScoreTable(const Frame& frame, const PerSeat<std::string>& names, float top, int rows, Tick age,
             float opacity)
      : canvas_(frame.canvas),
        players_(frame.picture.hud.players),
        y_(top + kRowHeight),
        age_(age),
        opacity_(opacity) {
    draw_panel(canvas_, {kLeft - 20, top, kRight - kLeft + 40, kRowHeight * static_cast<float>(rows + 2)},
               theme::kAccent, opacity);
    for (const Seat seat : kSeats) cell(seat, names[seat], theme::kSeatColours[seat].faded(opacity));
  }

  void row(std::string_view label, const auto& value_of, Rgba colour = theme::kText) {
    constexpr Tick kTicksApart = 14;
    y_ += kRowHeight;
    const float opacity = opacity_ * share_of(age_ - ++rows_ * kTicksApart, kTicksApart);
    canvas_.fill({kLeft, y_ - kRowHeight / 2, kRight - kLeft, 1}, theme::kEdge.faded(0.6F * opacity));
    canvas_.text(label, {kLeft, y_}, {.size = 15, .colour = theme::kMuted.faded(opacity)});
    for (const Seat seat : kSeats) cell(seat, with_commas(value_of(players_[seat])), colour.faded(opacity));
  }

 private:
  static constexpr float kLeft = 64;
  static constexpr float kRight = kFieldWidth - kLeft;
  static constexpr float kColumnWidth = 126;
  static constexpr float kRowHeight = 27;

  void cell(Seat seat, std::string_view words, Rgba colour) {
    if (!players_[seat].seated) return;
    const float right = seat == 0 && players_[1].seated ? kRight - kColumnWidth : kRight;
    canvas_.text(
        words, {right, y_},
        {.size = 17, .colour = colour, .align = Align::Right, .bold = true, .most_width = kColumnWidth - 10});
  }

  Canvas& canvas_;
  const PerSeat<Player>& players_;
  float y_;
  Tick age_;
  float opacity_;
  int rows_ = 0;
};

void draw_results(const Frame& frame, const PerSeat<std::string>& names, picture::Countdown shown) {
  const float opacity = fade_in_out(shown, kBannerFadeTicks);
  draw_heading(frame.canvas, "STAGE CLEAR", 112, 38, theme::kGold.faded(opacity));
  draw_subheading(frame.canvas, frame.picture.hud.stage, 150, theme::kText.faded(opacity));
  ScoreTable table(frame, names, 178, 7, shown.age(), opacity);
  table.row("Kills", [](const Player& player) { return player.tally.kills; });
  table.row("Grazes", [](const Player& player) { return player.tally.grazes; });
  table.row("Revives", [](const Player& player) { return player.tally.revives; });
  table.row("Bombs used", [](const Player& player) { return player.tally.bombs; });
  table.row("Lives lost", [](const Player& player) { return player.tally.lives_lost; });
  table.row(
      "Stage bonus", [&](const Player&) { return frame.picture.hud.team.stage_bonus; }, theme::kGood);
  table.row(
      "Score", [&](const Player&) { return frame.picture.hud.team.score; }, theme::kGold);
}

void draw_ending(const Frame& frame, const PerSeat<std::string>& names, const Banners::Ending& ending) {
  const picture::Hud& hud = frame.picture.hud;
  const float opacity = share_of(ending.age, 2 * kBannerFadeTicks);
  const std::uint32_t continues = ending.continues;
  frame.canvas.fill(kField, theme::kInk.faded(0.55F * opacity));
  frame.canvas.sprite("logo", {kMiddle, 112}, {.tint = Rgba{}.faded(opacity)});
  draw_heading(frame.canvas, ending.practice ? "WELL FLOWN" : "MISSION COMPLETE", 212, 32,
               theme::kGold.faded(opacity));
  draw_subheading(frame.canvas,
                  fmt::format("{} on {}, with {} continue{}", clock_text(hud.elapsed), hud.difficulty,
                              continues == 0 ? "no" : std::to_string(continues), continues == 1 ? "" : "s"),
                  250, theme::kText.faded(opacity));
  ScoreTable(frame, names, 282, 1, ending.age, opacity)
      .row(
          "Final score", [&](const Player&) { return frame.picture.hud.team.score; }, theme::kGold);
  draw_subheading(frame.canvas, "Thank you for flying.", 396, theme::kMuted.faded(opacity));
}

/// Whole seconds, in a ring that empties once for each.
void draw_countdown(Canvas& canvas, Vec2 centre, Tick ticks, Rgba colour) {
  constexpr float kRadius = 44;
  canvas.disc(centre, kRadius, theme::kInk.faded(0.6F * colour.alpha));
  canvas.arc(centre, kRadius, 3, colour.faded(0.25F));
  canvas.arc(centre, kRadius, 3, colour, 0,
             -360 * share_of((ticks - 1) % kTicksPerSecond + 1, kTicksPerSecond));
  canvas.text(std::to_string(seconds_left(ticks)), centre,
              {.size = 48, .colour = theme::kText.faded(colour.alpha), .align = Align::Centre, .bold = true});
}

/// A question that answers itself in time. Its menu goes beneath it.
struct Deadline {
  std::string heading;
  float heading_size;
  std::string_view upshot;
  Rgba colour;
  picture::Countdown time;
};

void draw_deadline(Canvas& canvas, const Deadline& deadline) {
  const float opacity = share_of(deadline.time.age(), kBannerFadeTicks);
  const Rgba colour = deadline.colour.faded(opacity);
  canvas.fill(kField, theme::kInk.faded(0.7F * opacity));
  draw_band(canvas, Rect::around({kMiddle, 210}, {kFieldWidth, 76}), deadline.colour, opacity);
  draw_heading(canvas, deadline.heading, 210, deadline.heading_size, colour);
  draw_subheading(canvas, deadline.upshot, 282, theme::kText.faded(opacity));
  draw_countdown(canvas, {kMiddle, 362}, deadline.time.left, colour);
}

}  // namespace

void draw_heralds(const Frame& frame) {
  const Banners& banners = frame.picture.banners;
  if (banners.stage_title) draw_stage_title(frame, *banners.stage_title);
  if (banners.warning) draw_warning(frame, *banners.warning);
}

void draw_verdicts(const Frame& frame, const PerSeat<std::string>& names) {
  const Banners& banners = frame.picture.banners;
  if (banners.results) draw_results(frame, names, *banners.results);
  if (const auto& stranded = banners.stranded) {
    draw_deadline(frame.canvas,
                  {"Waiting for " + names[stranded->awaited], 28,
                   "Without them it is game over, and you can continue.", theme::kGold, stranded->patience});
  }
  if (banners.game_over) {
    draw_deadline(frame.canvas, {"GAME OVER", 46, "Continue? The score starts again from nothing.",
                                 theme::kDanger, *banners.game_over});
  }
  if (banners.ending) draw_ending(frame, names, *banners.ending);
  if (banners.resume > 0) draw_countdown(frame.canvas, {kMiddle, 250}, banners.resume, theme::kAccent);
}

}  // namespace wingmate::view
