#include "client/view/banners.hpp"

namespace wingmate::view {
namespace {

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

void draw_stage_title(const Frame& frame) {
  constexpr Tick kTitleTicks = 220;
  const sim::Scene& scene = frame.picture.confirmed;
  const content::Content& content = frame.picture.content;
  const content::Stage& stage = content.stages[scene.run.stage];
  if (scene.run.phase != sim::Phase::Playing || scene.run.stage_age > kTitleTicks) return;
  if (scene.boss || stage.barrage) return;
  const float opacity = fade_in_out(scene.run.stage_age, kTitleTicks, kBannerFadeTicks);
  const float width = kFieldWidth * ease_out(share_of(scene.run.stage_age, 2 * kBannerFadeTicks));
  const bool numbered =
      scene.run.stage < content.source.outline.campaign_length && content.continues_after(0);
  draw_band(frame.canvas, Rect::around({kMiddle, 220}, {width, 62}), theme::kAccent, opacity);
  if (numbered)
    draw_heading(frame.canvas, fmt::format("STAGE {}", scene.run.stage + 1), 172, 16,
                 theme::kAccent.faded(opacity));
  draw_heading(frame.canvas, stage.name, 220, 32, theme::kText.faded(opacity));
  draw_subheading(frame.canvas, stage.subtitle, 270, theme::kText.faded(0.85F * opacity));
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

void draw_warning(const Frame& frame) {
  constexpr Rect kStrip{0, 330, kFieldWidth, 104};
  const std::optional<sim::Boss>& boss = frame.picture.scene.boss;
  if (!boss || boss->phase != sim::BossPhase::Entering) return;
  Canvas& canvas = frame.canvas;
  const float opacity = fade_in_out(boss->phase_left, sim::kBossEntryTicks, kBannerFadeTicks);
  const float throb = frame.options.flash ? frame.pulse(50) : 0.5F;
  const Rgba red = theme::kDanger.faded(opacity);
  canvas.fill(kStrip, rgb(0x24040c).faded(0.7F * opacity));
  canvas.glow(kStrip.centre(), {260, 50}, red.faded(0.15F + 0.2F * throb).as_light());
  draw_hazard_stripes(canvas, kStrip.y, frame.cycle(30), red);
  draw_hazard_stripes(canvas, kStrip.bottom() - 9, -frame.cycle(30), red);
  draw_heading(canvas, "WARNING", kStrip.y + 42, 46,
               blend(theme::kDanger, theme::kWhite, 0.5F * throb).faded(opacity));
  draw_heading(canvas, frame.picture.content.bosses[boss->kind].name, kStrip.y + 78, 16,
               theme::kText.faded(opacity));
}

/// A panel with a column for each player, whose rows come in one by one.
class ScoreTable {
 public:
  ScoreTable(const Frame& frame, const PerSeat<std::string>& names, float top, int rows, float opacity)
      : canvas_(frame.canvas), scene_(frame.picture.confirmed), y_(top + kRowHeight), opacity_(opacity) {
    draw_panel(canvas_, {kLeft - 20, top, kRight - kLeft + 40, kRowHeight * static_cast<float>(rows + 2)},
               theme::kAccent, opacity);
    for (const Seat seat : kSeats) cell(seat, names[seat], theme::kSeatColours[seat].faded(opacity));
  }

  void row(std::string_view label, const auto& value_of, Rgba colour = theme::kText) {
    constexpr Tick kTicksApart = 14;
    y_ += kRowHeight;
    const float opacity = opacity_ * share_of(scene_.run.phase_age - ++rows_ * kTicksApart, kTicksApart);
    canvas_.fill({kLeft, y_ - kRowHeight / 2, kRight - kLeft, 1}, theme::kEdge.faded(0.6F * opacity));
    canvas_.text(label, {kLeft, y_}, {.size = 15, .colour = theme::kMuted.faded(opacity)});
    for (const Seat seat : kSeats)
      cell(seat, with_commas(value_of(scene_.ships[seat])), colour.faded(opacity));
  }

 private:
  static constexpr float kLeft = 64;
  static constexpr float kRight = kFieldWidth - kLeft;
  static constexpr float kColumnWidth = 126;
  static constexpr float kRowHeight = 27;

  void cell(Seat seat, std::string_view words, Rgba colour) {
    if (!scene_.ships[seat].seated()) return;
    const float right = seat == 0 && scene_.ships[1].seated() ? kRight - kColumnWidth : kRight;
    canvas_.text(
        words, {right, y_},
        {.size = 17, .colour = colour, .align = Align::Right, .bold = true, .most_width = kColumnWidth - 10});
  }

  Canvas& canvas_;
  const sim::Scene& scene_;
  float y_;
  float opacity_;
  int rows_ = 0;
};

void draw_results(const Frame& frame, const PerSeat<std::string>& names) {
  const sim::Run& run = frame.picture.confirmed.run;
  const float opacity = fade_in_out(run.phase_age, sim::kResultsTicks, kBannerFadeTicks);
  draw_heading(frame.canvas, "STAGE CLEAR", 112, 38, theme::kGold.faded(opacity));
  draw_subheading(frame.canvas, frame.picture.content.stages[run.stage].name, 150,
                  theme::kText.faded(opacity));
  ScoreTable table(frame, names, 178, 7, opacity);
  table.row("Kills", [](const sim::Ship& ship) { return ship.tally.kills; });
  table.row("Grazes", [](const sim::Ship& ship) { return ship.tally.grazes; });
  table.row("Revives", [](const sim::Ship& ship) { return ship.tally.revives; });
  table.row("Bombs used", [](const sim::Ship& ship) { return ship.tally.bombs; });
  table.row("Lives lost", [](const sim::Ship& ship) { return ship.tally.lives_lost; });
  table.row(
      "Stage bonus", [](const sim::Ship& ship) { return ship.tally.bonus; }, theme::kGood);
  table.row(
      "Score", [](const sim::Ship& ship) { return ship.score; }, theme::kGold);
}

void draw_ending(const Frame& frame, const PerSeat<std::string>& names) {
  const sim::Scene& scene = frame.picture.confirmed;
  const float opacity = share_of(scene.run.phase_age, 2 * kBannerFadeTicks);
  const bool practice = scene.rules.drill || scene.rules.one_stage;
  const std::uint32_t continues = scene.run.continues;
  frame.canvas.fill(kField, theme::kInk.faded(0.55F * opacity));
  frame.canvas.sprite("logo", {kMiddle, 112}, {.tint = Rgba{}.faded(opacity)});
  draw_heading(frame.canvas, practice ? "WELL FLOWN" : "MISSION COMPLETE", 212, 32,
               theme::kGold.faded(opacity));
  draw_subheading(frame.canvas,
                  fmt::format("{} on {}, with {} continue{}", clock_text(scene.run.elapsed),
                              content::kDifficultyNames[static_cast<std::size_t>(scene.rules.difficulty)],
                              continues == 0 ? "no" : std::to_string(continues), continues == 1 ? "" : "s"),
                  250, theme::kText.faded(opacity));
  ScoreTable(frame, names, 282, 1, opacity)
      .row(
          "Final score", [](const sim::Ship& ship) { return ship.score; }, theme::kGold);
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

void draw_game_over(const Frame& frame) {
  const Tick age = frame.picture.confirmed.run.phase_age;
  const float opacity = share_of(age, kBannerFadeTicks);
  frame.canvas.fill(kField, theme::kInk.faded(0.7F * opacity));
  draw_band(frame.canvas, Rect::around({kMiddle, 210}, {kFieldWidth, 76}), theme::kDanger, opacity);
  draw_heading(frame.canvas, "GAME OVER", 210, 46, theme::kDanger.faded(opacity));
  draw_subheading(frame.canvas, "Continue? The score starts again from nothing.", 282,
                  theme::kText.faded(opacity));
  draw_countdown(frame.canvas, {kMiddle, 362}, sim::kContinueTicks - age, theme::kDanger.faded(opacity));
}

}  // namespace

void draw_heralds(const Frame& frame) {
  draw_stage_title(frame);
  draw_warning(frame);
}

void draw_verdicts(const Frame& frame, const PerSeat<std::string>& names) {
  const sim::Phase phase = frame.picture.confirmed.run.phase;
  if (phase == sim::Phase::Results) draw_results(frame, names);
  if (phase == sim::Phase::GameOver) draw_game_over(frame);
  if (phase == sim::Phase::Ending) draw_ending(frame, names);
  const sim::Timer resume = frame.picture.scene.run.resume;
  if (resume > 0) draw_countdown(frame.canvas, {kMiddle, 250}, resume, theme::kAccent);
}

}  // namespace wingmate::view
