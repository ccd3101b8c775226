#include "client/view/notes.hpp"

namespace wingmate::view {
namespace {

struct Note {
  std::string_view heading;
  std::string_view words;
  Rgba colour;
  picture::Countdown shown;
};

constexpr float kNoteMargin = 11;
constexpr float kNoteLinePitch = 18;
constexpr TextStyle kNoteStyle{.size = 14};

float heading_height(const Note& note) { return note.heading.empty() ? 0 : 16; }

std::vector<std::string> lines_of(Canvas& canvas, const Note& note, float width) {
  return canvas.wrap(note.words, width - 2 * kNoteMargin, kNoteStyle);
}

float height_of(Canvas& canvas, const Note& note, float width) {
  return heading_height(note) + 16 +
         kNoteLinePitch * static_cast<float>(lines_of(canvas, note, width).size());
}

void draw_note(Canvas& canvas, Vec2 corner, float width, const Note& note) {
  constexpr float kPanelOnField = 0.5F;
  const float opacity = fade_in_out(note.shown, 12);
  const Rect place{corner.x, corner.y, width, height_of(canvas, note, width)};
  const bool on_field = field_area(canvas).contains(place.centre());
  draw_panel(canvas, place, note.colour, opacity * (on_field ? kPanelOnField : 1));
  Vec2 anchor = corner + Vec2{kNoteMargin, heading_height(note)};
  canvas.text(note.heading, anchor,
              {.size = 12,
               .colour = note.colour.faded(opacity),
               .bold = true,
               .spacing = 1,
               .most_width = width - 2 * kNoteMargin});
  TextStyle style = kNoteStyle;
  style.colour = theme::kText.faded(opacity);
  for (const std::string& line : lines_of(canvas, note, width))
    canvas.text(line, anchor += {0, kNoteLinePitch}, style);
}

/// One beneath the other. What a bar has no room for rises on to the field.
void draw_across_field(Canvas& canvas, const HudRows& rows, std::span<const std::optional<Note>> notes) {
  constexpr float kGap = 4;
  constexpr float kWidth = kFieldWidth - 24;
  const Rect field = field_area(canvas);
  float height = 0;
  for (const std::optional<Note>& note : notes) height += note ? height_of(canvas, *note, kWidth) + kGap : 0;
  const float wanted = field.y + rows.notes + (rows.notes_hang ? kGap : -height);
  float top = std::max(std::min(wanted, field.y + rows.notes_floor - height), 0.F);
  for (const std::optional<Note>& note : notes) {
    if (!note) continue;
    draw_note(canvas, {field.centre().x - kWidth / 2, top}, kWidth, *note);
    top += height_of(canvas, *note, kWidth) + kGap;
  }
}

}  // namespace

bool notes_fit_outside_field(const Canvas& canvas) { return hud_rows(canvas).notes_outside; }

void draw_notes(const Frame& frame, const HudRows& rows, const std::optional<Lesson>& lesson) {
  std::array<std::optional<Note>, 2> notes;
  if (const auto& line = frame.picture.banners.line)
    notes[0] = Note{line->speaker, line->words, theme::kGold, line->shown};
  if (lesson) notes[1] = Note{lesson->title, lesson->words, theme::kGood, lesson->shown};
  const auto columns = side_columns(frame.canvas);
  if (!columns) return draw_across_field(frame.canvas, rows, notes);
  for (std::size_t side = 0; side < notes.size(); ++side) {
    const Rect column = (*columns)[side];
    if (const std::optional<Note>& note = notes[side])
      draw_note(frame.canvas, column.corner() + Vec2{0, kCardsHeight}, column.width, *note);
  }
}

}  // namespace wingmate::view
