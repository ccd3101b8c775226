#include "client/view/hud_layout.hpp"

namespace wingmate::view {
namespace {

/// On each side of a column. A 4:3 window has just that.
constexpr float kLeastGap = 5;
constexpr float kGauntletRow = 22;
constexpr float kNoticeRow = 26;
constexpr float kBossToNotice = 70;
/// Enough for a note, and for a phone's buttons above it.
constexpr float kRoomAboveButtons = 140;

/// Each bar is `room` tall, as on a 16:9 monitor on its side, and nothing need lie on the field.
HudRows rows_in_bars(float room, HudExtras extras) {
  const float foot = kFieldHeight + std::min(room, 4 * kStripHeight);
  return {.strip = -2 * kStripHeight,
          .boss_bar = -kStripHeight,
          .notice = foot - kNoticeRow,
          .gauntlet = kFieldHeight,
          .notes = kFieldHeight + (extras.gauntlet ? kGauntletRow : 0),
          .notes_hang = true,
          .notes_floor = foot - (extras.notice ? kNoticeRow : 0),
          .notes_outside = true};
}

}  // namespace

std::optional<std::array<Rect, 2>> side_columns(const Canvas& canvas) {
  const Rect field = field_area(canvas);
  if (field.x < kColumnWidth + 2 * kLeastGap) return std::nullopt;
  const float gap = std::min((field.x - kColumnWidth) / 2, 2 * kColumnGap);
  const Rect left{field.x - gap - kColumnWidth, field.y + kColumnGap, kColumnWidth,
                  field.height - 2 * kColumnGap};
  return std::array{left, Rect{field.right() + gap, left.y, left.width, left.height}};
}

HudRows hud_rows(const Canvas& canvas, HudExtras extras) {
  if (side_columns(canvas)) return {.notice = kBossToNotice, .notes_outside = true};
  const float bar = field_area(canvas).y;
  // On a phone the page's own buttons are in the bars.
  const bool has_buttons = canvas.finger_size() > 0;
  const float room = has_buttons ? 0 : bar;
  if (room >= 2 * kStripHeight) return rows_in_bars(room, extras);
  // On the field, the foot is farthest from a boss.
  HudRows rows{.strip = -room,
               .boss_bar = kStripHeight - room,
               .gauntlet = kFieldHeight - kGauntletRow,
               .notes = kFieldHeight,
               .notes_floor = kFieldHeight};
  if (room >= kStripHeight) {
    rows.strip = kFieldHeight;
    rows.boss_bar = -kStripHeight;
  }
  if (room >= kStripHeight + kGauntletRow) rows.gauntlet = kFieldHeight + kStripHeight;
  rows.notice = rows.boss_bar + kBossToNotice;
  if (has_buttons && bar >= kRoomAboveButtons) {
    rows.notes = 0;
    rows.notes_outside = true;
  }
  return rows;
}

}  // namespace wingmate::view
