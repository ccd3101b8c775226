#include "client/view/boss_bar.hpp"

namespace wingmate::view {

void draw_boss_bar(const Frame& frame, float top) {
  constexpr float kMargin = 12;
  constexpr float kHeight = 50;
  constexpr float kClockWidth = 42;
  constexpr int kHurrySeconds = 10;
  constexpr Tick kArrivalTicks = 40;
  const std::optional<sim::Boss>& boss = frame.picture.scene.boss;
  if (!boss || !boss->solid()) return;
  Canvas& canvas = frame.canvas;
  const content::Content& content = frame.picture.content;
  const content::BossKind& kind = content.bosses[boss->kind];
  const content::Attack& attack = sim::attack_of(*boss, content);
  const bool resting = boss->phase == sim::BossPhase::Resting;
  const Rect bar{kMargin, top + 24, kFieldWidth - 2 * kMargin - kClockWidth, 6};

  const Rgba shade = overlay_shade(frame.picture, top + kHeight);
  canvas.fill({0, top, kFieldWidth, kHeight}, shade);
  canvas.gradient({0, top + kHeight, kFieldWidth, 14}, shade, Side::Top);
  const float name_width = canvas.text(
      kind.name, {bar.x, top + 13},
      {.size = 14, .colour = theme::kText, .bold = true, .spacing = 0.5F, .shadow = true, .most_width = 260});
  for (std::size_t later = 1; boss->attack + later < kind.attacks.size(); ++later) {
    canvas.fill({bar.x + name_width + 9 * static_cast<float>(later), top + 9, 5, 9}, theme::kDanger);
  }
  canvas.fill(bar.inset(-1), theme::kInk.faded(0.7F));
  const float health = resting ? 1 - share_of(boss->phase_left, sim::kBossRestTicks)
                               : sim::health_share(boss->hull, attack.armour);
  draw_meter(canvas, bar, health, boss->hull.in_crossfire() && !resting ? theme::kGold : theme::kDanger);
  if (resting) return;

  const int seconds = seconds_left(attack.timeout - boss->attack_age);
  canvas.text(std::to_string(seconds), {kFieldWidth - kMargin, top + 21},
              {.size = 26,
               .colour = seconds <= kHurrySeconds ? theme::kDanger : theme::kText,
               .align = Align::Right,
               .bold = true,
               .shadow = true,
               .most_width = kClockWidth});
  const float arrived = ease_out(share_of(boss->attack_age, kArrivalTicks));
  canvas.text(
      attack.name, {bar.x + 120 * (1 - arrived), top + 44},
      {.size = 15, .colour = theme::kGold.faded(arrived), .bold = true, .shadow = true, .most_width = 320});
  const std::optional<sim::Boss>& judged = frame.picture.confirmed.boss;
  const bool forfeit =
      judged && judged->attack == boss->attack && judged->phase != sim::BossPhase::Resting && !judged->clean;
  canvas.text(forfeit ? "No bonus" : "Bonus " + with_commas(sim::attack_bonus(*boss, content)),
              {kFieldWidth - kMargin, top + 44},
              {.size = 13,
               .colour = (forfeit ? theme::kMuted : theme::kText).faded(arrived),
               .align = Align::Right,
               .shadow = true});
}

}  // namespace wingmate::view
