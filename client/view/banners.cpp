#include "client/view/banners.hpp"

#include "client/view/explosions.hpp"
#include "shared/core/clock_text.hpp"
#include "shared/core/random.hpp"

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

/// A panel whose rows come in one by one. A row has a column for each player, or one figure for the team.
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

  void row(std::string_view label, std::uint32_t picture::Tally::*count) {
    const float opacity = begin_row(label);
    for (const Seat seat : kSeats)
      cell(seat, with_commas(players_[seat].tally.*count), theme::kText.faded(opacity));
  }

  void team_row(std::string_view label, std::uint64_t value, Rgba colour, float size = 17) {
    const float opacity = begin_row(label);
    canvas_.text(with_commas(value), {kRight, y_},
                 {.size = size, .colour = colour.faded(opacity), .align = Align::Right, .bold = true});
  }

 private:
  static constexpr float kLeft = 64;
  static constexpr float kRight = kFieldWidth - kLeft;
  static constexpr float kCellWidth = 126;
  static constexpr float kRowHeight = 27;

  /// Returns the row's opacity.
  float begin_row(std::string_view label) {
    constexpr Tick kTicksApart = 14;
    y_ += kRowHeight;
    const float opacity = opacity_ * share_of(age_ - ++rows_ * kTicksApart, kTicksApart);
    canvas_.fill({kLeft, y_ - kRowHeight / 2, kRight - kLeft, 1}, theme::kEdge.faded(0.6F * opacity));
    canvas_.text(label, {kLeft, y_}, {.size = 15, .colour = theme::kMuted.faded(opacity)});
    return opacity;
  }

  void cell(Seat seat, std::string_view words, Rgba colour) {
    if (!players_[seat].seated) return;
    const float right = seat == 0 && players_[1].seated ? kRight - kCellWidth : kRight;
    canvas_.text(
        words, {right, y_},
        {.size = 17, .colour = colour, .align = Align::Right, .bold = true, .most_width = kCellWidth - 10});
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
  const picture::Team& team = frame.picture.hud.team;
  ScoreTable table(frame, names, 178, 8, shown.age(), opacity);
  table.row("Kills", &picture::Tally::kills);
  table.row("Grazes", &picture::Tally::grazes);
  table.row("Rescues", &picture::Tally::revives);
  table.row("Bombs used", &picture::Tally::bombs);
  table.row("Lives lost", &picture::Tally::lives_lost);
  table.team_row("Best chain", team.best_chain, theme::kText);
  table.team_row("Stage bonus", team.stage_bonus, theme::kGood);
  table.team_row("Score", team.score, theme::kGold, 22);
}

/// Bursts in the ships' colours, for as long as the ending lasts.
void draw_fireworks(Canvas& canvas, Tick age) {
  constexpr Tick kTicksApart = 26;
  constexpr Tick kLife = 4 * kTicksApart;
  constexpr std::array kColours{theme::kSeatColours[0], theme::kSeatColours[1], theme::kOverdrive};
  for (Tick burst = std::max((age - kLife) / kTicksApart, 0); burst <= age / kTicksApart; ++burst) {
    Random random(mix_seed(burst, 1));
    const Vec2 centre{random.between(0, kFieldWidth), random.between(20, 300)};
    draw_sparks(canvas, {centre, random.next(), 44, 110, kColours[burst % kColours.size()]},
                share_of(age - burst * kTicksApart, kLife));
  }
}

/// One after another, and the last one stays.
void draw_credits(const Frame& frame, const PerSeat<std::string>& names, Tick age) {
  constexpr Tick kTicksEach = 4 * kTicksPerSecond;
  std::string crew;
  for (const Seat seat : kSeats) {
    if (frame.picture.hud.players[seat].seated) crew += (crew.empty() ? "" : " and ") + names[seat];
  }
  const auto credits = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"FLOWN BY", crew},
      {"GAME, ART AND MUSIC", "The Wingmate developers"},
      {"BULLETML, THE PATTERNS' LANGUAGE", "Kenta Cho"},
      {"BUILT ON", "SDL, ENet, Ogg Vorbis and other free software"},
      {"THANK YOU FOR FLYING", crew},
  });
  const Tick last = static_cast<Tick>(credits.size()) - 1;
  const Tick page = std::clamp(age / kTicksEach, 0, last);
  const float opacity = page == last ? share_of(age - page * kTicksEach, kBannerFadeTicks)
                                     : fade_in_out(age - page * kTicksEach, kTicksEach, kBannerFadeTicks);
  draw_heading(frame.canvas, credits[page].first, 392, 12, theme::kAccent.faded(opacity));
  draw_subheading(frame.canvas, credits[page].second, 416, theme::kText.faded(opacity));
}

/// It is stamped down once the total has been counted.
void draw_grade(Canvas& canvas, Vec2 centre, char grade, Tick age) {
  constexpr float kRadius = 36;
  const float landed = ease_out(share_of(age, kBannerFadeTicks));
  const Rgba colour = (grade == 'S'   ? theme::kGold
                       : grade <= 'B' ? theme::kGood
                                      : theme::kAccent)
                          .faded(landed);
  canvas.glow(centre, Vec2{1.6F, 1.6F} * kRadius, colour.faded(0.4F).as_light());
  canvas.arc(centre, kRadius * (3 - 2 * landed), 3, colour);
  canvas.text(std::string(1, grade), centre,
              {.size = 52, .colour = colour, .align = Align::Centre, .bold = true});
}

void draw_ending(const Frame& frame, const PerSeat<std::string>& names, const Banners::Ending& ending) {
  constexpr Tick kCountingTicks = 2 * kTicksPerSecond;
  constexpr Rect kPlate{44, 262, kFieldWidth - 88, 100};
  Canvas& canvas = frame.canvas;
  const picture::Hud& hud = frame.picture.hud;
  const float opacity = share_of(ending.age, 2 * kBannerFadeTicks);
  const std::uint32_t continues = ending.continues;
  canvas.fill(kField, theme::kInk.faded(0.55F * opacity));
  if (ending.grade) draw_fireworks(canvas, ending.age);
  canvas.sprite("logo", {kMiddle, 104}, {.tint = Rgba{}.faded(opacity)});
  draw_heading(canvas, ending.grade ? "MISSION COMPLETE" : "WELL FLOWN", 200, 32,
               theme::kGold.faded(opacity));
  draw_subheading(canvas,
                  fmt::format("{} on {}, with {} continue{}", clock_text(hud.elapsed), hud.difficulty,
                              continues == 0 ? "no" : std::to_string(continues), continues == 1 ? "" : "s"),
                  236, theme::kText.faded(opacity));
  draw_panel(canvas, kPlate, theme::kGold, opacity);
  canvas.text("TOTAL", kPlate.corner() + Vec2{24, 28},
              {.size = 13, .colour = theme::kMuted.faded(opacity), .bold = true, .spacing = 2});
  canvas.text(with_commas(hud.team.score * std::min(ending.age, kCountingTicks) / kCountingTicks),
              kPlate.corner() + Vec2{24, 62},
              {.size = 36, .colour = theme::kGold.faded(opacity), .bold = true, .most_width = 260});
  if (!ending.grade) return;
  draw_grade(canvas, {kPlate.right() - 58, kPlate.centre().y}, *ending.grade, ending.age - kCountingTicks);
  draw_credits(frame, names, ending.age - kCountingTicks);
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

void draw_banners_beneath_bullets(const Frame& frame) {
  const Banners& banners = frame.picture.banners;
  if (banners.stage_title) draw_stage_title(frame, *banners.stage_title);
  if (banners.warning) draw_warning(frame, *banners.warning);
}

void draw_banners_over_bullets(const Frame& frame, const PerSeat<std::string>& names) {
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
