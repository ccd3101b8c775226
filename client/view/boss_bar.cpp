#include "client/view/boss_bar.hpp"

namespace wingmate::view {

void draw_boss_bar(const Frame& frame, float top) {
  constexpr float kMargin = 12;
  constexpr float kHeight = 50;
  constexpr float kClockWidth = 42;
  constexpr int kHurrySeconds = 10;
  constexpr Tick kArrivalTicks = 40;
  const std::optional<picture::BossBar>& boss = frame.picture.hud.boss;
  if (!boss) return;
  Canvas& canvas = frame.canvas;
  const Rect bar{kMargin, top + 24, kFieldWidth - 2 * kMargin - kClockWidth, 6};

  const Rgba shade = overlay_shade(frame.picture, top + kHeight);
  canvas.fill({0, top, kFieldWidth, kHeight}, shade);
  if (top + kHeight > 0) canvas.gradient({0, top + kHeight, kFieldWidth, 14}, shade, Side::Top);
  const float name_width = canvas.text(
      boss->name, {bar.x, top + 13},
      {.size = 14, .colour = theme::kText, .bold = true, .spacing = 0.5F, .shadow = true, .most_width = 260});
  for (std::size_t later = 1; later <= boss->later_attacks; ++later) {
    canvas.fill({bar.x + name_width + 9 * static_cast<float>(later), top + 9, 5, 9}, theme::kDanger);
  }
  canvas.fill(bar.inset(-1), theme::kInk.faded(0.7F));
  draw_meter(canvas, bar, boss->health, boss->in_crossfire ? theme::kGold : theme::kDanger);
  if (!boss->attack) return;

  const picture::BossBar::Attack& attack = *boss->attack;
  const int seconds = seconds_left(attack.time.left);
  canvas.text(std::to_string(seconds), {kFieldWidth - kMargin, top + 21},
              {.size = 26,
               .colour = seconds <= kHurrySeconds ? theme::kDanger : theme::kText,
               .align = Align::Right,
               .bold = true,
               .shadow = true,
               .most_width = kClockWidth});
  const float arrived = ease_out(share_of(attack.time.age(), kArrivalTicks));
  canvas.text(
      attack.name, {bar.x + 120 * (1 - arrived), top + 44},
      {.size = 15, .colour = theme::kGold.faded(arrived), .bold = true, .shadow = true, .most_width = 320});
  canvas.text(attack.bonus ? "Bonus " + with_commas(*attack.bonus) : "No bonus",
              {kFieldWidth - kMargin, top + 44},
              {.size = 13,
               .colour = (attack.bonus ? theme::kText : theme::kMuted).faded(arrived),
               .align = Align::Right,
               .shadow = true});
}

}  // namespace wingmate::view
