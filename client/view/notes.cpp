#include "client/view/notes.hpp"

#include "client/view/hud.hpp"

namespace wingmate::view {
namespace {

/// Enough for a note, and for a phone's buttons above it.
constexpr float kRoomAboveField = 140;

struct Note {
  std::string_view heading;
  std::string_view words;
  Rgba colour;
  picture::Countdown shown;
};

/// As tall as its words need, with its top or its bottom at `place.y`. Returns that height.
float draw_note(Canvas& canvas, Rect place, Side fixed, const Note& note) {
  constexpr float kMargin = 11;
  constexpr float kLinePitch = 18;
  constexpr float kPanelOnField = 0.5F;
  const float opacity = fade_in_out(note.shown, 12);
  const float width = place.width - 2 * kMargin;
  const TextStyle style{.size = 14, .colour = theme::kText.faded(opacity)};
  const std::vector<std::string> lines = canvas.wrap(note.words, width, style);
  const float heading = note.heading.empty() ? 0 : 16;
  place.height = heading + 16 + kLinePitch * static_cast<float>(lines.size());
  if (fixed == Side::Bottom) place.y -= place.height;
  Vec2 anchor = place.corner() + Vec2{kMargin, heading};
  draw_panel(canvas, place, note.colour, opacity * (notes_fit_outside_field(canvas) ? 1 : kPanelOnField));
  canvas.text(
      note.heading, anchor,
      {.size = 12, .colour = note.colour.faded(opacity), .bold = true, .spacing = 1, .most_width = width});
  for (const std::string& line : lines) canvas.text(line, anchor += {0, kLinePitch}, style);
  return place.height;
}

}  // namespace

bool notes_fit_outside_field(const Canvas& canvas) {
  return side_columns(canvas) || field_area(canvas).y >= kRoomAboveField;
}

void draw_notes(const Frame& frame, const std::optional<Lesson>& lesson) {
  constexpr float kGap = 4;
  Canvas& canvas = frame.canvas;
  std::optional<Note> said;
  std::optional<Note> taught;
  if (const auto& line = frame.picture.banners.line)
    said = Note{line->speaker, line->words, theme::kGold, line->shown};
  if (lesson) taught = Note{lesson->title, lesson->words, theme::kGood, lesson->shown};
  if (const auto columns = side_columns(canvas)) {
    const auto foot = [](Rect column) { return Rect{column.x, column.y + kCardsHeight, column.width}; };
    if (said) draw_note(canvas, foot((*columns)[0]), Side::Top, *said);
    if (taught) draw_note(canvas, foot((*columns)[1]), Side::Top, *taught);
    return;
  }
  const Rect field = field_area(canvas);
  const bool outside = notes_fit_outside_field(canvas);
  // On the field, the foot is farthest from a boss.
  Rect place{field.x + 12, (outside ? field.y : field.bottom()) - kGap, field.width - 24};
  if (taught) place.y -= draw_note(canvas, place, Side::Bottom, *taught) + kGap;
  if (taught && outside) place.y = field.bottom() + kGap;
  if (said) draw_note(canvas, place, taught && outside ? Side::Top : Side::Bottom, *said);
}

}  // namespace wingmate::view
