#include "client/view/signs.hpp"

#include "shared/core/trig.hpp"

namespace wingmate::view {

void draw_tag(Canvas& canvas, std::string_view words, Vec2 centre, Rgba colour) {
  const TextStyle style{
      .size = 12, .colour = colour, .align = Align::Centre, .bold = true, .spacing = 1, .shadow = true};
  const Vec2 margin{std::min(canvas.measure(words, style) / 2 + 4, kFieldWidth / 2), 8};
  canvas.text(words, clamp(centre, margin, Vec2{kFieldWidth, kFieldHeight} - margin), style);
}

void draw_chevron(Canvas& canvas, Vec2 tip, float degrees, float size, Rgba colour) {
  for (const float side : {-130.F, 130.F})
    canvas.line(tip, tip + heading(degrees + side) * size, size / 4, colour);
}

void draw_dashed_ring(Canvas& canvas, Vec2 centre, float radius, const Dashes& dashes, Rgba colour) {
  const float pitch = 360 / static_cast<float>(dashes.count);
  for (int dash = 0; dash < dashes.count; ++dash) {
    canvas.arc(centre, radius, dashes.width, colour,
               dashes.degrees + pitch * (static_cast<float>(dash) - dashes.filled / 2),
               pitch * dashes.filled);
  }
}

void draw_dial(Canvas& canvas, Vec2 centre, float radius, float width, float share, Rgba colour) {
  canvas.arc(centre, radius, width, colour.faded(0.22F));
  canvas.arc(centre, radius, width, colour, 0, 360 * share);
}

}  // namespace wingmate::view
